import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

// The five keys. One that would be refused is faded but still works, so that it can say why.
RowLayout {
    id: bar

    required property PetStatus pet
    property bool small
    property bool fades: true

    signal chosen(int action)

    spacing: Theme.smallGap

    Repeater {
        model: bar.pet.actionIds

        Button {
            id: button

            required property int index
            required property string modelData

            objectName: modelData
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            horizontalPadding: Theme.px(4)
            topPadding: Theme.px(bar.small ? 4 : 7)
            bottomPadding: Theme.px(bar.small && Settings.projector ? 7 : 3)
            text: bar.pet.actionNames[index]
            key: bar.pet.actionKeys[index]
            enabled: bar.pet.alive
            focusPolicy: Qt.TabFocus // After a click, Space must still pause.
            onClicked: bar.chosen(index)

            contentItem: Column {
                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    spacing: Theme.smallGap

                    Picture {
                        width: Theme.px(bar.small ? 24 : 44)
                        height: width
                        opacity: bar.pet.possible[button.index] || !bar.fades ? 1 : 0.4
                        source: "qrc:/art/pet/" + ["food", "sleep", "potions", "buy-potion", "buy-food"][button.index] + ".svg"
                    }
                    KeyCap {
                        anchors.verticalCenter: parent.verticalCenter
                        text: button.key
                    }
                }
                Text {
                    visible: !bar.small || !Settings.projector
                    width: parent.width
                    height: Math.round(2.8 * font.pixelSize) // Two lines, in every language.
                    text: button.text
                    color: button.ink
                    font.pixelSize: Theme.px(bar.small ? 12 : 14)
                    font.bold: true
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
