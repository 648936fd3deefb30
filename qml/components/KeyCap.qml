import QtQuick

// The key that does the same as a control.
Rectangle {
    id: cap

    property alias text: name.text
    property color ink: Theme.muted

    implicitWidth: Math.max(implicitHeight, name.implicitWidth + Theme.px(10))
    implicitHeight: Math.max(Theme.px(21), name.implicitHeight)
    radius: Theme.px(5)
    color: "transparent"
    border.color: ink
    border.width: Theme.px(1)

    Text {
        id: name

        anchors.centerIn: parent
        color: cap.ink
        font.pixelSize: Theme.px(12)
        font.bold: true
        textFormat: Text.PlainText
    }
}
