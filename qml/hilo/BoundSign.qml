import QtQuick
import Glassbox.Ui

// The number on a crab's sign: one end of what is still possible.
Rectangle {
    id: sign

    property alias text: label.text
    property string spoken

    implicitWidth: Math.max(Theme.px(30), label.implicitWidth + Theme.px(14))
    implicitHeight: Theme.px(24)
    radius: height / 2

    Label {
        id: label

        anchors.centerIn: parent
        color: "white"
        font.bold: true
        wrapMode: Text.NoWrap

        Accessible.name: sign.spoken
    }
}
