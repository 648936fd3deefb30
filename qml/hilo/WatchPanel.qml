import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Ui

ColumnLayout {
    id: panel

    required property HiLoModel game

    readonly property Watch watch: game.watch

    spacing: Theme.gap

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Choice {
            objectName: "players"
            Layout.fillWidth: true
            label: qsTr("How Player B picks")
            options: [qsTr("Random"), qsTr("Halving"), qsTr("Both")]
            currentIndex: panel.watch.players
            optionFocusPolicy: Qt.TabFocus
            onChosen: index => panel.watch.players = index
        }
        RowLayout {
            spacing: Theme.smallGap

            Button {
                objectName: "run"
                Layout.fillWidth: true
                focus: true
                text: panel.watch.over ? qsTr("New game") : panel.watch.running ? qsTr("Pause") : qsTr("Run")
                iconName: panel.watch.running ? "pause" : "play"
                key: qsTr("Space")
                primary: true
                onClicked: panel.watch.toggle()
            }
            Button {
                objectName: "step"
                text: qsTr("One guess")
                iconName: "step-forward"
                iconOnly: true
                key: "G"
                focusPolicy: Qt.TabFocus
                onClicked: panel.watch.step()
            }
            Button {
                objectName: "restart"
                text: qsTr("The same secret again")
                iconName: "restart"
                iconOnly: true
                key: "R"
                focusPolicy: Qt.TabFocus
                onClicked: panel.watch.restart()
            }
        }
        RowLayout {
            spacing: Theme.gap

            Label {
                text: speed.label
                color: Theme.muted
                wrapMode: Text.NoWrap

                Accessible.ignored: true
            }
            Slider {
                id: speed

                objectName: "speed"
                Layout.fillWidth: true
                label: qsTr("Speed")
                to: panel.watch.fastestSpeed
                value: panel.watch.speed
                onMoved: panel.watch.speed = value
            }
        }
        Transcript {
            objectName: "randomTranscript"
            visible: panel.watch.players !== Watch.Halving
            label: qsTr("Transcript of random picking")
            title: panel.watch.players === Watch.Both ? qsTr("Random") : ""
            watched: panel.watch.random
        }
        Transcript {
            objectName: "halvingTranscript"
            visible: panel.watch.players !== Watch.Random
            label: qsTr("Transcript of halving")
            title: panel.watch.players === Watch.Both ? qsTr("Halving") : ""
            watched: panel.watch.halving
        }
    }
    Card {
        Layout.fillWidth: true
        spacing: Theme.px(4)

        TriesField {
            to: panel.watch.mostTries
            value: panel.watch.maxTries
            onEntered: number => panel.watch.maxTries = number
        }
        RangeField {
            game: panel.game
            value: panel.game.top
            onEntered: number => panel.game.top = number
        }
        SeedField {
            objectName: "seed"
            Layout.fillWidth: true
            value: panel.watch.seed
            onEntered: number => panel.watch.seed = number
            onShuffled: panel.watch.newSecret()
        }
    }
}
