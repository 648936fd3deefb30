import QtQuick
import QtQuick.Templates as T

// Bind `value`, and answer `onMoved`.
T.Slider {
    id: slider

    property string label // For a screen reader.

    implicitWidth: Theme.px(160)
    implicitHeight: Theme.px(32)
    horizontalPadding: Theme.px(3)
    stepSize: 1
    snapMode: T.Slider.SnapAlways

    Accessible.role: Accessible.Slider
    Accessible.name: label

    background: Rectangle {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: Theme.px(8)
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: slider.visualPosition * (parent.width - knob.width) + knob.width / 2
            height: parent.height
            radius: height / 2
            color: slider.enabled ? Theme.accent : Theme.border
        }
    }
    handle: Rectangle {
        id: knob

        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: Theme.px(22)
        height: width
        radius: width / 2
        color: slider.pressed ? Theme.accentSoft : Theme.surface
        border.color: slider.enabled ? Theme.accent : Theme.border
        border.width: Theme.px(4)

        FocusRing {
            visible: slider.visualFocus
            radius: width / 2
        }
    }
}
