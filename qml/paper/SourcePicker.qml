import QtQuick
import QtQuick.Layouts
import Glassbox.Paper
import Glassbox.Ui

// Every task by its lesson, and a way to a file.
ScrollArea {
    id: picker

    required property WorksheetModel tool

    Component.onCompleted: file.forceActiveFocus()

    Button {
        id: file

        objectName: "sheetFromFile"
        Layout.maximumWidth: parent.width
        text: qsTr("Open a program or a task")
        iconName: "folder"
        onClicked: picker.tool.askForFile()
    }
    Repeater {
        model: picker.tool.groups.length

        Card {
            id: group

            required property int index
            readonly property string title: picker.tool.groups[index]
            readonly property list<string> titles: title ? picker.tool.titlesIn(index) : []

            Layout.fillWidth: true
            visible: titles.length > 0

            Heading {
                Layout.fillWidth: true
                text: group.title
                font.pixelSize: Theme.bodyFont
            }
            Flow {
                id: flow

                Layout.fillWidth: true
                spacing: Theme.smallGap

                Repeater {
                    model: group.titles.length

                    Button {
                        required property int index

                        objectName: "source" + group.index + "_" + index
                        width: Math.min(implicitWidth, flow.width)
                        text: group.titles[index] ?? ""
                        font.bold: false
                        onClicked: picker.tool.pick(group.index, index)
                    }
                }
            }
        }
    }
}
