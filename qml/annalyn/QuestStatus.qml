import QtQuick
import Glassbox.Annalyn
import Glassbox.Ui

// Lies over the sky: the watch, par and the noises made.
Item {
    id: status

    required property QuestModel quest

    component Pill: Rectangle {
        property alias text: words.text

        width: words.implicitWidth + 2 * Theme.px(10)
        height: words.implicitHeight + Theme.px(8)
        radius: height / 2
        color: "#d0171942"

        Label {
            id: words

            anchors.centerIn: parent
            color: Theme.cream
            font.pixelSize: Theme.smallFont
            font.bold: true
        }
    }

    Flow {
        anchors.fill: parent
        anchors.margins: Theme.px(8)
        spacing: Theme.smallGap

        Pill {
            text: qsTr("Watch %1 of %2").arg(Format.digits(status.quest.watch + 1))
                                        .arg(Format.digits(status.quest.watches.length))
        }
        Pill {
            //: Par is the earliest watch in which a night can be won.
            text: qsTr("Par: %1").arg(Format.digits(status.quest.par))
        }
        Pill {
            objectName: "noises"
            color: status.quest.noises > 0 ? "#ad241c" : "#d0171942"
            text: qsTr("Noises: %1 of %2").arg(Format.digits(status.quest.noises))
                                          .arg(Format.digits(status.quest.noisesAllowed))
        }
    }
}
