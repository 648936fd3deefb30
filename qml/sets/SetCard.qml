import QtQuick
import QtQuick.Layouts
import Glassbox.Classroom
import Glassbox.Sets
import Glassbox.Ui

// The set: its title, its tasks in their order, and whether it is a test.
Card {
    id: card

    required property SetModel tool

    // The focus goes with the task, so that one key moves it as far as it should go.
    function move(from: int, to: int): void {
        if (to < 0 || to >= rows.count)
            return;
        tool.move(from, to);
        (rows.itemAt(to) as PickedRow).focusButton(to < from);
    }

    function remove(index: int): void {
        if (rows.count === 1)
            title.forceActiveFocus();
        else if (index === rows.count - 1)
            (rows.itemAt(index - 1) as PickedRow).removeButton.forceActiveFocus();
        tool.remove(index);
    }

    TextField {
        id: title

        objectName: "setTitle"
        Layout.fillWidth: true
        label: placeholderText
        placeholderText: qsTr("Title of the set")
        maximumLength: 200
        font.bold: true
        text: card.tool.title
        onTextEdited: card.tool.title = text
    }
    ScrollArea {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: Theme.px(140)
        spacing: 0

        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 1

            Repeater {
                id: rows

                model: card.tool.picked

                PickedRow {
                    width: parent?.width ?? 0
                    onMoved: by => card.move(index, index + by)
                    onRemoved: card.remove(index)
                }
            }
        }
        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: rows.count === 0
            text: qsTr("Tick a whole lesson, or single tasks. They go into one file for your pupils.")
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
        Item {
            Layout.fillHeight: true
            visible: rows.count > 0
        }
    }
    Toggle {
        objectName: "setIsTest"
        Layout.fillWidth: true
        text: qsTr("Test: no hints, and only you see the verdicts")
        on: card.tool.isTest
        onClicked: card.tool.isTest = !on
    }
    OfferNotice {
        objectName: "mending"
        Layout.fillWidth: true
        visible: card.tool.isMending && card.tool.note === ""
        text: qsTr("Saving mends the set that you gave out. Pupils keep their work.")

        Button {
            objectName: "makeAnother"
            text: qsTr("Make a copy")
            onClicked: card.tool.makeAnother()
        }
    }
}
