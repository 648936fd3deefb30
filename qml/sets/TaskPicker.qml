import QtQuick
import QtQuick.Layouts
import Glassbox.Sets
import Glassbox.Ui

// The lessons, the examples or the teacher's own tasks, each with a box to tick.
Card {
    id: picker

    required property SetModel tool

    readonly property bool showsOwn: tool.source === SetModel.OwnTasks

    Choice {
        objectName: "taskSource"
        Layout.fillWidth: true
        label: qsTr("Pick tasks from")
        options: [qsTr("Lessons"), qsTr("Examples"), qsTr("Your tasks")]
        currentIndex: picker.tool.source
        onChosen: index => {
            picker.tool.source = index;
            list.scrollTo(0);
        }
    }
    ScrollArea {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: Theme.px(240)
        spacing: 0

        // No layout: in Qt 6.4 one that is resized just after losing a row reads that row, and crashes.
        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            spacing: Theme.px(2)

            Repeater {
                model: picker.tool.offered

                OfferedRow {
                    width: (parent?.width ?? 0) - x
                    x: !isLesson && picker.tool.source === SetModel.Lessons ? Theme.largeGap : 0
                    onPickToggled: picker.tool.togglePicked(index)
                    onOpenToggled: picker.tool.toggleOpen(index)
                }
            }
        }
        Label {
            Layout.fillWidth: true
            visible: picker.tool.offered.count === 0
            text: qsTr("The tasks that you make under “Own task” appear here.")
            color: Theme.muted
        }
        Item {
            Layout.fillHeight: true
        }
    }
    Button {
        objectName: "addTaskFile"
        Layout.fillWidth: true
        visible: picker.showsOwn
        text: qsTr("Add a task file…")
        iconName: "plus"
        onClicked: picker.tool.addFile()
    }
}
