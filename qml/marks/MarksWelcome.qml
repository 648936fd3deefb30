import QtQuick
import QtQuick.Layouts
import Glassbox.Marks
import Glassbox.Ui

// Before there is a class to show.
FocusScope {
    id: page

    required property MarksModel tool

    focus: true

    ScrollArea {
        anchors.fill: parent
        padding: Theme.gap

        Card {
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.px(560)
            Layout.alignment: Qt.AlignCenter
            padding: Theme.largeGap
            spacing: Theme.gap

            Icon {
                name: "table"
                size: Theme.px(48)
                tint: Theme.accent
            }
            Heading {
                Layout.fillWidth: true
                text: qsTr("Mark your class's work")
            }
            Label {
                Layout.fillWidth: true
                text: qsTr("Put your pupils' hand-ins in one folder, and open it. Glassbox checks every answer again, and shows who solved what.")
            }
            Button {
                objectName: "openFolder"
                Layout.fillWidth: true
                text: page.tool.runner.running ? qsTr("Reading the folder…") : qsTr("Open a folder of hand-ins")
                iconName: "folder"
                primary: true
                focus: true
                onClicked: page.tool.chooseFolder()
            }
            Notice {
                objectName: "marksMessage"
                Layout.fillWidth: true
                visible: text !== ""
                text: [page.tool.message].concat(Array.from(page.tool.remarks)).filter(line => line).join("\n")
                tone: Notice.Bad
            }
        }
    }
}
