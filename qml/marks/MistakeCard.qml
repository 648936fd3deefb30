import QtQuick
import QtQuick.Layouts
import Glassbox.Marks
import Glassbox.Ui

// One way to go wrong: how many did, what happens, and who.
Card {
    id: card

    property shownMistake mistake

    signal chosen(int pupil)

    RowLayout {
        spacing: Theme.gap

        Rectangle {
            Layout.alignment: Qt.AlignTop
            implicitWidth: Math.max(implicitHeight, count.implicitWidth + Theme.gap)
            implicitHeight: Theme.px(44)
            radius: Theme.smallRadius
            color: Theme.badSoft

            Heading {
                id: count

                objectName: card.objectName + "Count"
                anchors.centerIn: parent
                text: Format.digits(card.mistake.pupils.length) + "×"
                color: Theme.bad
            }
        }
        ColumnLayout {
            spacing: Theme.smallGap

            Label {
                objectName: card.objectName + "Slip"
                Layout.fillWidth: true
                visible: text !== ""
                text: card.mistake.slip
                font.bold: true
            }
            Label {
                objectName: card.objectName + "Sentence"
                Layout.fillWidth: true
                text: card.mistake.sentence
            }
            Flow {
                id: names

                Layout.fillWidth: true
                spacing: Theme.smallGap

                Repeater {
                    model: card.mistake.names.length

                    Button {
                        required property int index

                        objectName: card.objectName + "Pupil" + index
                        width: Math.min(implicitWidth, names.width)
                        implicitHeight: Math.max(Theme.px(32), implicitContentHeight + Theme.px(8))
                        text: card.mistake.names[index] ?? ""
                        font.pixelSize: Theme.smallFont
                        onClicked: card.chosen(card.mistake.pupils[index])
                    }
                }
            }
        }
    }
}
