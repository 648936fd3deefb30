import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

// The five keys. One that would be refused is faded but still works, so that it can say why.
RowLayout {
    id: bar

    required property PetStatus pet
    property int pictureSize: Theme.px(44)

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
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            horizontalPadding: Theme.px(4)
            topPadding: Theme.px(7)
            bottomPadding: Theme.px(8)
            text: bar.pet.actionNames[index]
            key: bar.pet.actionKeys[index]
            enabled: bar.pet.alive
            focusPolicy: Qt.TabFocus // After a click, Space must still pause.
            onClicked: bar.chosen(index)

            contentItem: Column {
                spacing: Theme.px(2)

                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    spacing: Theme.smallGap

                    Picture {
                        width: bar.pictureSize
                        height: width
                        opacity: bar.pet.possible[button.index] ? 1 : 0.4
                        source: "qrc:/art/pet/" + ["food", "sleep", "potions", "buy-potion", "buy-food"][button.index] + ".svg"
                    }
                    KeyCap {
                        anchors.verticalCenter: parent.verticalCenter
                        text: button.key
                    }
                }
                Text {
                    width: parent.width
                    text: button.text
                    color: button.ink
                    font.pixelSize: Theme.px(14)
                    font.bold: true
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
