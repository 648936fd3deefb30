import QtQuick
import Glassbox.Inside
import Glassbox.Ui

// A tick, a cross, or a question mark for a test that is still to be foreseen.
Rectangle {
    id: badge

    property int truth: -1
    property alias text: label.text // Left out when there is no room for it.
    property real room

    readonly property bool worded: text !== "" && label.implicitWidth + Theme.codePx(32) <= room

    width: worded ? label.implicitWidth + Theme.codePx(32) : height
    height: Theme.codePx(18)
    radius: height / 2
    color: truth < 0 ? Theme.sun : worded ? Theme.cream : truth ? ListingColours.yes : ListingColours.no

    Text {
        id: label

        x: Theme.codePx(8)
        anchors.verticalCenter: parent.verticalCenter
        visible: badge.worded
        color: Theme.ink
        font.pixelSize: Theme.codePx(13)
        font.bold: true
        textFormat: Text.PlainText
    }
    Rectangle {
        anchors.right: parent.right
        width: badge.height
        height: width
        radius: width / 2
        color: badge.truth < 0 ? Theme.sun : badge.truth ? ListingColours.yes : ListingColours.no

        Icon {
            anchors.centerIn: parent
            visible: badge.truth >= 0
            size: Theme.codePx(12)
            name: badge.truth === 1 ? "check" : "cross"
            tint: Theme.ink
        }
        Text {
            anchors.centerIn: parent
            visible: badge.truth < 0
            text: "?"
            color: Theme.ink
            font: label.font
        }
    }
}
