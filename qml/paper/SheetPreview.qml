import QtQuick
import QtQuick.Layouts
import Glassbox.Paper
import Glassbox.Ui

// One copy, as a sheet or as its key; or why there is none.
ScrollArea {
    id: preview

    required property WorksheetModel tool

    spacing: Theme.smallGap

    Notice {
        objectName: "sheetRefusal"
        Layout.fillWidth: true
        visible: text !== ""
        text: preview.tool.refusal
        tone: Notice.Hint
    }
    Flow {
        Layout.fillWidth: true
        visible: sheet.visible
        spacing: Theme.gap

        Choice {
            id: side

            objectName: "sheetSide"
            width: Math.min(implicitWidth, parent.width)
            label: qsTr("Worksheet")
            options: [qsTr("Worksheet"), qsTr("Answer key")]
            currentIndex: 0
            onChosen: index => currentIndex = index
        }
        Row {
            spacing: Theme.smallGap

            Button {
                objectName: "earlierCopy"
                text: qsTr("Previous copy")
                iconName: "left"
                iconOnly: true
                quiet: true
                onClicked: preview.tool.shownCopy = preview.tool.shownCopy - 1
            }
            Label {
                objectName: "shownCopy"
                anchors.verticalCenter: parent.verticalCenter
                text: Format.digits(preview.tool.shownCopy) + " / " + Format.digits(preview.tool.copies)
            }
            Button {
                objectName: "laterCopy"
                text: qsTr("Next copy")
                iconName: "right"
                iconOnly: true
                quiet: true
                onClicked: preview.tool.shownCopy = preview.tool.shownCopy + 1
            }
        }
    }
    SheetView {
        id: sheet

        objectName: "sheet"
        Layout.fillWidth: true
        Layout.maximumWidth: Theme.px(implicitWidth)
        Layout.preferredHeight: Math.min(preview.width, Layout.maximumWidth) * implicitHeight / implicitWidth
        visible: preview.tool.refusal === ""
        tool: preview.tool
        showsKey: side.currentIndex === 1

        Accessible.role: Accessible.Graphic
        Accessible.name: side.options[side.currentIndex]
        Accessible.description: words

        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: Theme.border
        }
    }
    Item {
        Layout.fillHeight: true
    }
}
