import QtQuick
import Glassbox.Ui

// A picture from resources/art/pet, placed in the units that the art was drawn in.
Picture {
    required property real unit // Pixels to one of those units.
    property string name
    property rect box

    x: Math.round(box.x * unit)
    y: Math.round(box.y * unit)
    width: Math.round(box.width * unit)
    height: Math.round(box.height * unit)
    visible: name !== ""
    source: name ? "qrc:/art/pet/" + name + ".svg" : ""
}
