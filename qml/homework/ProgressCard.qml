import QtQuick
import QtQuick.Layouts
import Glassbox.Homework
import Glassbox.Ui

// How much of the set is done, and the way to its next task.
Card {
    id: card

    required property HomeworkModel tool

    readonly property int count: tool.tasks.length

    function takeFocus(): void {
        next.forceActiveFocus();
    }

    Heading {
        objectName: "progress"
        Layout.fillWidth: true
        text: (card.tool.inTest ? qsTr("Answered: %1 of %2") : qsTr("Solved: %1 of %2"))
            .arg(Format.digits(card.tool.doneCount)).arg(Format.digits(card.count))
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(12)
        radius: height / 2
        color: Theme.sunken

        Rectangle {
            width: parent.width * card.tool.doneCount / Math.max(1, card.count)
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }
    Button {
        id: next

        objectName: "nextTask"
        Layout.fillWidth: true
        Layout.topMargin: Theme.px(4)
        Layout.minimumHeight: Theme.px(52)
        visible: card.tool.nextTask >= 0
        text: card.tool.doneCount > 0 || card.tool.tasks[0]?.begun ? qsTr("Continue") : qsTr("Start")
        iconName: "play"
        primary: true
        font.pixelSize: Theme.largeFont
        onClicked: card.tool.openTask(card.tool.nextTask)

        Accessible.description: card.tool.tasks[card.tool.nextTask]?.title ?? ""
    }
}
