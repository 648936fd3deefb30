import QtQuick
import Glassbox.Ui

// Shows a game's seed, and takes another: the same seed gives a whole class the same game.
NumberField {
    id: root

    signal shuffled

    //: The number from which a random game is made.
    label: qsTr("Seed")
    to: NumberReader.largestSeed
    grouped: false

    Button {
        objectName: root.objectName + "Shuffle"
        text: qsTr("Pick a random seed")
        iconName: "dice"
        iconOnly: true
        onClicked: root.shuffled()
    }
}
