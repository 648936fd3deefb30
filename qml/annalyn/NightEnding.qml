import QtQuick
import QtQuick.Layouts
import Glassbox.Annalyn
import Glassbox.Ui

// How a night ended, and the way on.
Card {
    id: ending

    required property QuestModel quest

    Picture {
        id: prize

        objectName: "prize"
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Theme.px(120)
        Layout.preferredHeight: Theme.px(120)
        source: "qrc:/art/annalyn/" + (ending.quest.badge ? "badge" : ending.quest.won ? "action-free"
                                       : ending.quest.dawn ? "sun" : "action-noise") + ".svg"

        NumberAnimation on scale {
            from: 0.4
            to: 1
            duration: Theme.slow
            easing.type: Easing.OutBack
        }
    }
    Heading {
        objectName: "ending"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: ending.quest.badge ? qsTr("The par badge!") : ending.quest.won ? qsTr("Free at last!")
              : ending.quest.dawn ? qsTr("Too late") : qsTr("Too noisy")
    }
    Button {
        objectName: "next"
        Layout.fillWidth: true
        text: qsTr("Next night")
        iconName: "next"
        key: "N"
        primary: ending.quest.won
        onClicked: ending.quest.openNext()
    }
    Button {
        objectName: "again"
        Layout.fillWidth: true
        text: qsTr("Start the night again")
        iconName: "restart"
        key: "R"
        primary: !ending.quest.won
        onClicked: ending.quest.restart()
    }
}
