import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

// Takes the place of the keys when the pet has died.
Card {
    id: card

    required property PetModel game

    objectName: "gameOver"

    RowLayout {
        spacing: Theme.gap

        Heading {
            Layout.fillWidth: true
            //: %1 is the pet's name.
            text: qsTr("Game over. Goodbye, %1.").arg(card.game.name)
        }
        Button {
            objectName: "adopt"
            text: qsTr("New pet")
            iconName: "restart"
            key: "N"
            primary: true
            onClicked: card.game.newPet()
        }
    }
    Label {
        objectName: "ending"
        Layout.fillWidth: true
        text: card.game.message
    }
}
