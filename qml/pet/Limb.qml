import QtQuick
import Glassbox.Ui

// A piece of the puppet that turns on a pin.
Piece {
    id: limb

    property point pin
    property real angle

    transform: Rotation {
        origin.x: (limb.pin.x - limb.box.x) * limb.unit
        origin.y: (limb.pin.y - limb.box.y) * limb.unit
        angle: limb.angle
    }

    Behavior on angle {
        enabled: Theme.motion

        NumberAnimation {
            duration: Theme.normal
            easing.type: Easing.OutBack
        }
    }
}
