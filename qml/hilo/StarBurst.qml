import QtQuick
import Glassbox.Ui

// Stars that fly out from this point once, and stay where they land.
Item {
    id: burst

    property real reach
    property real progress

    NumberAnimation on progress {
        from: 0
        to: 1
        duration: Theme.slow
        easing.type: Easing.OutBack
    }

    Repeater {
        model: [-122, -92, -66, -38, 40, 68, 94, 120]

        Picture {
            required property int index
            required property real modelData

            readonly property real angle: modelData * Math.PI / 180
            readonly property real distance: burst.reach * burst.progress * (index % 2 ? 0.86 : 0.98)

            x: Math.sin(angle) * distance - width / 2
            y: -Math.cos(angle) * distance - height / 2
            width: burst.reach * (index % 3 ? 0.14 : 0.2)
            height: width
            source: "qrc:/art/hilo/star-won.svg"
        }
    }
}
