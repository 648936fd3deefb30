import QtQuick
import QtQuick.Templates as T

// Shown whenever there is more to see. Attach it with `T.ScrollBar.vertical: ScrollBar {}`.
T.ScrollBar {
    id: bar

    implicitWidth: Theme.px(10)
    implicitHeight: Theme.px(10)
    padding: Theme.px(2)
    minimumSize: 0.08
    visible: size > 0 && size < 0.999

    Accessible.role: Accessible.ScrollBar
    Accessible.name: qsTr("Scroll")

    contentItem: Rectangle {
        radius: Theme.px(3)
        color: bar.pressed || bar.hovered ? Theme.accent : Theme.border
    }
}
