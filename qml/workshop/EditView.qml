import QtQuick
import QtQuick.Layouts
import Glassbox.Editor
import Glassbox.Ui
import Glassbox.Workshop

// The editor, and beside it the chart and the program's output. In a narrow window they are stacked.
// The Projector shows the chart only on request.
ScrollArea {
    id: view

    required property WorkshopModel tool

    readonly property WorkshopRunner runner: tool.runner
    readonly property bool narrow: width < Theme.px(760)

    sidePadding: Theme.gap
    spacing: Theme.px(8)

    function takeFocus(): void {
        editor.takeFocus();
    }

    component Tool: Button {
        implicitWidth: Theme.px(36)
        implicitHeight: Theme.px(36)
        iconOnly: true
        quiet: true
        focusPolicy: Qt.TabFocus
    }

    Connections {
        function onFailed(): void {
            problem.showPlace();
            Announcer.say(problem.text);
        }

        function onModeChanged(): void {
            if (view.runner.mode !== WorkshopRunner.Running && view.runner.mode !== WorkshopRunner.Stepping)
                editor.takeFocus();
            else if (view.narrow)
                Qt.callLater(() => view.reveal(output));
        }

        target: view.runner
    }
    FileBar {
        id: files

        Layout.fillWidth: true
        Layout.fillHeight: false
        tool: view.tool
    }
    GridLayout {
        Layout.fillHeight: true
        Layout.bottomMargin: Theme.px(4)
        columns: view.narrow ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(8)

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 6
            padding: Theme.px(10)
            spacing: Theme.smallGap

            RowLayout {
                Layout.fillHeight: false
                visible: !Settings.projector
                spacing: 0

                Choice {
                    objectName: "programNotation"
                    Layout.fillWidth: true
                    Layout.maximumWidth: implicitWidth
                    label: qsTr("Notation")
                    options: [qsTr("Pseudocode"), "Python", "C"]
                    currentIndex: view.tool.notation
                    optionFocusPolicy: Qt.TabFocus
                    onChosen: index => view.tool.notation = index
                }
                Item {
                    Layout.fillWidth: true
                }
                Tool {
                    objectName: "undo"
                    text: qsTr("Undo")
                    iconName: "undo"
                    key: "Ctrl+Z"
                    enabled: editor.canUndo || activeFocus
                    onClicked: editor.undo()
                }
                Tool {
                    objectName: "redo"
                    text: qsTr("Redo")
                    iconName: "redo"
                    key: "Ctrl+Y"
                    enabled: editor.canRedo || activeFocus
                    onClicked: editor.redo()
                }
            }
            CodeEditor {
                id: editor

                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: Theme.px(view.narrow ? 220 : 120)
                fontSize: Theme.px(Settings.projector ? 23 : 17)
                history: view.tool.history
                text: view.tool.text
                notation: view.tool.notation
                placeholder: qsTr("Write your program here.")
                problem: problem.text
                problemStart: view.tool.program.problemStart
                problemEnd: view.tool.program.problemEnd
                onEdited: view.tool.text = text
            }
            ProblemBar {
                id: problem

                Layout.fillWidth: true
                program: view.tool.program
                editor: editor
            }
        }
        ColumnLayout {
            Layout.preferredWidth: Settings.projector ? 4 : 5
            visible: output.active || files.wantsChart
            spacing: Theme.px(8)

            Loader {
                id: output

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.px(200)
                active: view.runner.mode !== WorkshopRunner.Idle && view.runner.mode !== WorkshopRunner.Stepping
                visible: active
                Component.onCompleted: setSource("OutputCard.qml", { runner: view.runner })
            }
            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: files.wantsChart
                padding: Theme.px(10)

                ChartPane {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    program: view.tool.program
                    fileName: view.tool.stem
                }
            }
        }
    }
}
