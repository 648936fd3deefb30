import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

// The six stats: three meters, and the three supplies below them.
Card {
    id: card

    required property PetStatus pet
    property var lacking: [] // Ids of stats.

    Repeater {
        model: 3

        StatLine {
            required property int index

            Layout.fillWidth: true
            pet: card.pet
            stat: index
            lacking: card.lacking.includes(card.pet.statIds[stat])
        }
    }
    Flow {
        id: supplies

        Layout.fillWidth: true
        Layout.topMargin: Theme.px(4)
        spacing: Theme.smallGap

        Repeater {
            model: 3

            StatLine {
                required property int index

                width: Math.min(supplies.width, Math.ceil(implicitWidth))
                pet: card.pet
                stat: 3 + index
                lacking: card.lacking.includes(card.pet.statIds[stat])
            }
        }
    }
}
