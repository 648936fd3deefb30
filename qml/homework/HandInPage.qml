import QtQuick
import QtQuick.Layouts
import Glassbox.Homework
import Glassbox.Ui

FocusScope {
    id: page

    required property HandInModel tool

    focus: true
    Component.onCompleted: card.takeFocus()

    ScrollArea {
        anchors.fill: parent
        padding: Theme.largeGap
        sidePadding: Math.max(Theme.gap, (width - Theme.px(480)) / 2)

        Picture {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Theme.px(270)
            Layout.preferredHeight: Theme.px(180)
            source: "qrc:/art/homework/tray.svg"
        }
        HandInCard {
            id: card

            Layout.fillWidth: true
            handIn: page.tool
            wanted: true
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
