import QtQuick
import Glassbox.Ui

// One of resources/art/icons, in one colour.
Picture {
    property string name
    property int size: Theme.px(20)

    implicitWidth: size
    implicitHeight: size
    source: name ? "qrc:/art/icons/" + name + ".svg" : ""
    tint: Theme.text
}
