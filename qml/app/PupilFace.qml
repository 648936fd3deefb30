import QtQuick
import Glassbox.Ui

// The animal that a pupil has picked.
Picture {
    property int picture
    property int size: Theme.px(48)

    // A save holds the place in this list.
    readonly property list<string> animals: ["fox", "panda", "frog", "cat", "tiger", "rabbit", "elephant", "monkey", "penguin", "koala", "lion", "bear"]

    implicitWidth: size
    implicitHeight: size
    source: "qrc:/art/pupils/" + animals[picture] + ".svg"
}
