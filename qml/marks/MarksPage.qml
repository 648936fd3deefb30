import QtQuick
import Glassbox.Marks

// One view at a time: the invitation, the grid, one task, or one answer.
FocusScope {
    id: page

    required property MarksModel tool

    readonly property string file: ["MarksWelcome", "GridPage", "TaskPage", "AnswerPage"][tool.view]

    focus: true
    onFileChanged: show()
    Component.onCompleted: show()

    function show(): void {
        view.setSource(file + ".qml", { tool: page.tool });
        view.forceActiveFocus();
    }

    Loader {
        id: view

        anchors.fill: parent
        focus: true
    }
}
