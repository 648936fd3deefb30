import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// The part of a game's how-to-play page that explains Look inside.
HelpSection {
    title: qsTr("Look inside")
    text: qsTr("Watch the game's real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.")

    Repeater {
        model: [
            [qsTr("Space"), "F5", qsTr("Run or pause")],
            ["→", "F8", qsTr("One line forward")],
            ["←", "F7", qsTr("One line back")],
            ["Shift+→", "Shift+F8", qsTr("One event forward")],
            ["Shift+←", "Shift+F7", qsTr("One event back")],
            ["+", "−", qsTr("Faster or slower")],
            ["F9", "", qsTr("Set or clear a stop on the yellow line")]
        ]

        RowLayout {
            id: row

            required property var modelData

            spacing: Theme.smallGap

            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.filter(part => part).join(", ")

            KeyCap {
                text: row.modelData[0]
            }
            KeyCap {
                visible: text !== ""
                text: row.modelData[1]
            }
            Label {
                Layout.fillWidth: true
                text: row.modelData[2]

                Accessible.ignored: true
            }
        }
    }
}
