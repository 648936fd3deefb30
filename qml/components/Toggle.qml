import QtQuick
import QtQuick.Templates as T

// An on/off switch. It only asks: bind `on`, and change what it is bound to in `onClicked`.
T.AbstractButton {
    id: toggle

    property bool on
    property string key

    implicitWidth: Math.ceil(implicitContentWidth) + leftPadding + rightPadding
    implicitHeight: Math.max(Theme.px(34), implicitContentHeight)
    leftPadding: track.width + Theme.px(10)
    rightPadding: key ? cap.width + Theme.px(8) : 0
    focusPolicy: Qt.StrongFocus

    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    contentItem: Label {
        text: toggle.text
        color: toggle.enabled ? Theme.text : Theme.muted
        verticalAlignment: Text.AlignVCenter

        Accessible.ignored: true
    }

    Rectangle {
        id: track

        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(44)
        height: Theme.px(24)
        radius: height / 2
        color: toggle.on ? Theme.accent : Theme.sunken
        border.color: toggle.on ? Theme.accent : Theme.border
        border.width: Theme.px(1.5)

        Rectangle {
            x: toggle.on ? track.width - width - y : y
            y: Theme.px(4)
            width: track.height - 2 * y
            height: width
            radius: width / 2
            color: toggle.on ? Theme.textOnAccent : Theme.border

            Behavior on x {
                NumberAnimation { duration: Theme.quick }
            }
        }
        FocusRing {
            visible: toggle.visualFocus
            radius: height / 2
        }
    }
    KeyCap {
        id: cap

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: toggle.key !== ""
        text: toggle.key
    }
}
