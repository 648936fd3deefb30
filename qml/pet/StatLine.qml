import QtQuick
import Glassbox.Pet
import Glassbox.Ui

// One `Stat: value` line. Health, Hunger and Sleep also have a meter, with a mark at the threshold.
Item {
    id: line

    required property PetStatus pet
    required property int stat
    property bool compact
    property bool lacking // It stood in the way of a key.

    readonly property bool metered: stat < 3
    readonly property real value: pet.values[stat]

    implicitHeight: Math.max(picture.height, label.height + (metered ? meter.height : 0))

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.px(3)
        visible: line.lacking
        radius: Theme.smallRadius
        color: Theme.badSoft
        border.color: Theme.bad
        border.width: Theme.px(2)
    }
    Picture {
        id: picture

        x: line.compact ? 0 : Math.round((Theme.px(34) - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(line.compact ? 24 : line.metered ? 34 : 26)
        height: width
        source: "qrc:/art/pet/" + line.pet.statIds[line.stat] + ".svg"
    }
    Label {
        id: label

        objectName: line.pet.statIds[line.stat]
        x: Theme.px(line.compact ? 29 : 44)
        y: line.metered ? 0 : Math.round((line.height - height) / 2)
        width: (line.metered ? x + meter.width * 0.75 : line.width) - x
        text: line.pet.lines[line.stat]
        font.pixelSize: Theme.px(line.compact ? 13 : 17)
        font.bold: true
    }
    Loader {
        id: meter

        x: label.x
        y: label.height
        width: line.width - x - Theme.px(4)
        height: Theme.px(16)
        active: line.metered
        sourceComponent: Item {
            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                height: Theme.px(12)
                radius: height / 2
                color: Theme.sunken

                Rectangle {
                    width: Math.round(parent.width * Math.min(1, line.value / 100))
                    height: parent.height
                    radius: height / 2
                    color: StatColors.all[line.stat]
                }
            }
            Rectangle {
                id: mark

                x: Math.round(parent.width * line.pet.threshold / 100) - 1
                width: Theme.px(2)
                height: parent.height
                color: Theme.text
            }
            Text {
                anchors.horizontalCenter: mark.horizontalCenter
                anchors.bottom: mark.top
                text: Format.digits(line.pet.threshold)
                color: Theme.muted
                font.pixelSize: Theme.px(12)
            }
        }
    }
}
