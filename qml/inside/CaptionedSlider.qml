import QtQuick
import Glassbox.Ui

// A slider with a few words above it. It only asks: bind `value`, and answer `onMoved`.
Item {
    id: root

    property string label
    property alias caption: words.text
    property real from
    property real to
    property real value

    signal moved(real value)

    implicitWidth: Theme.px(130)
    implicitHeight: Theme.px(42)

    Label {
        id: words

        x: Theme.px(4)
        width: root.width - x
        height: Theme.px(17)
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(8)
        color: Theme.muted
        font.pixelSize: Theme.px(12)
    }
    // A slider clamps its value to its ends, and these three change in no set order. So the
    // value is bound to the slider's own end too, and is set again whenever that changes.
    Slider {
        objectName: root.objectName + "Slider"
        y: words.height
        width: root.width
        height: root.height - y
        label: root.label
        enabled: to > 0
        focusPolicy: Qt.TabFocus
        to: root.to - root.from
        value: Math.min(to, root.value - root.from)
        onMoved: root.moved(root.from + value)

        Accessible.description: root.caption
    }
}
