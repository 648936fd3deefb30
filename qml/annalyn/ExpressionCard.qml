import QtQuick
import QtQuick.Layouts
import Glassbox.Annalyn
import Glassbox.Ui

// The rule in the chosen notation, with the value of each part under it.
Card {
    id: card

    required property AnnalynInsideModel inside
    readonly property var lines: inside.lines

    padding: Theme.px(6)
    spacing: Theme.px(4)

    Flow {
        Layout.fillWidth: true

        Repeater {
            model: card.inside.notationNames.length

            Button {
                required property int index

                objectName: "expressionNotation" + index
                implicitHeight: Math.max(Theme.px(26), implicitContentHeight)
                horizontalPadding: Theme.px(9)
                verticalPadding: 0
                font.pixelSize: Theme.smallFont
                text: card.inside.notationNames[index]
                quiet: true
                primary: index === card.inside.notation
                onClicked: card.inside.notation = index

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: primary
            }
        }
    }
    Column {
        objectName: "expression"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.px(3)

        Accessible.role: Accessible.Grouping
        Accessible.name: card.inside.expression

        Repeater {
            model: card.lines.length

            Flow {
                id: line

                required property int index
                readonly property var chips: card.lines[index] ?? []

                width: parent.width
                spacing: Theme.px(3)

                Repeater {
                    model: line.chips.length

                    PartChip {
                        required property int index

                        chip: line.chips[index] ?? ({})
                        onClicked: card.inside.switchFact(chip.fact)
                    }
                }
            }
        }
    }
}
