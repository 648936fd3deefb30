import QtQuick

// Shows where the keyboard is. Put it in a control's background and bind `visible`.
Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: Theme.smallRadius + Theme.px(3)
    color: "transparent"
    border.color: Theme.text
    border.width: Theme.px(2.5)
}
