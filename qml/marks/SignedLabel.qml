import QtQuick
import Glassbox.Ui

// A standing's sign, and a few words beside it.
Row {
    property alias standing: sign.standing
    property alias text: label.text
    property alias font: label.font

    spacing: Theme.px(5)

    MarkSign {
        id: sign

        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(label.font.pixelSize * 1.55)
        height: width
    }
    Label {
        id: label

        anchors.verticalCenter: parent.verticalCenter
    }
}
