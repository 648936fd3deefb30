import QtQuick
import Glassbox.Ui

// What stands in the room, on a stage of 640 by 460 units. The stores show the supplies.
Item {
    id: furniture

    required property real unit
    required property real ceiling // In a tall room it is above the stage.
    required property real food
    required property real potions
    required property real money

    Piece {
        unit: furniture.unit
        name: Theme.dark ? "window-night" : "window-day"
        box: Qt.rect(22, 56, 190, 190)
    }
    Piece {
        unit: furniture.unit
        name: "bunting"
        box: Qt.rect(226, furniture.ceiling - 3, 220, 62)
    }
    Repeater {
        model: Math.min(3, furniture.potions)

        Piece {
            required property int index

            unit: furniture.unit
            name: "potions"
            box: Qt.rect(500 - 29 * index, 119, 40, 40)
        }
    }
    Repeater {
        model: Math.min(12, Math.ceil(furniture.money / 18))

        Piece {
            required property int index

            unit: furniture.unit
            name: "money"
            box: Qt.rect(550 + 16 * (index % 3) + 3 * (Math.floor(index / 3) % 2), 134 - 12 * Math.floor(index / 3), 22, 22)
        }
    }
    Piece {
        unit: furniture.unit
        name: "jar"
        box: Qt.rect(542, 78, 70, 79)
    }
    Piece {
        unit: furniture.unit
        name: "shelf"
        box: Qt.rect(434, 156, 190, 40)
    }
    Piece {
        unit: furniture.unit
        name: "plant"
        box: Qt.rect(522, 214, 102, 162)
    }
    Piece {
        unit: furniture.unit
        name: "rug"
        box: Qt.rect(140, 364, 360, 85)
    }
    Repeater {
        model: Math.min(9, furniture.food)

        Piece {
            required property int index
            readonly property int row: index < 4 ? 0 : index < 7 ? 1 : 2

            z: -row
            unit: furniture.unit
            name: "food"
            box: Qt.rect(30 + 13 * row + 26 * (index - [0, 4, 7][row]), 312 - 19 * row, 38, 38)
        }
    }
    Piece {
        unit: furniture.unit
        name: "basket"
        box: Qt.rect(24, 340, 128, 64)
    }
    Piece {
        unit: furniture.unit
        name: "ball"
        box: Qt.rect(528, 386, 54, 54)
    }
}
