import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Ui

ColumnLayout {
    id: panel

    required property HiLoModel game

    readonly property ComputerGuesses play: game.computerGuesses
    readonly property bool asking: play.mood === Board.Waiting

    // The button that had the focus may have gone with the last answer.
    function takeFocus(): void {
        if (asking)
            tooLow.forceActiveFocus();
        else if (play.over)
            newGame.forceActiveFocus();
        else
            takeBacks.itemAt(0).forceActiveFocus();
    }

    spacing: Theme.gap
    onAskingChanged: Qt.callLater(takeFocus)

    Card {
        Layout.fillWidth: true

        Label {
            Layout.fillWidth: true
            visible: panel.asking
            text: qsTr("Think of a number from 1 to %1, and answer the computer's guesses.").arg(Format.number(panel.play.top))
            color: Theme.muted
        }
        Heading {
            objectName: "status"
            Layout.fillWidth: true
            text: panel.play.status
            font.pixelSize: panel.asking ? Theme.titleFont : Theme.largeFont
            horizontalAlignment: Text.AlignHCenter
        }
        ColumnLayout {
            visible: panel.asking
            spacing: Theme.px(8)

            Button {
                id: tooLow

                objectName: "tooLow"
                Layout.fillWidth: true
                text: qsTr("Too low: mine is larger")
                iconName: "right"
                key: "L"
                onClicked: panel.play.sayTooLow()
            }
            Button {
                objectName: "tooHigh"
                Layout.fillWidth: true
                text: qsTr("Too high: mine is smaller")
                iconName: "left"
                key: "H"
                onClicked: panel.play.sayTooHigh()
            }
            Button {
                objectName: "youWin"
                Layout.fillWidth: true
                text: qsTr("You win!")
                iconName: "check"
                key: "W"
                primary: panel.play.low === panel.play.high
                onClicked: panel.play.sayYouWin()
            }
        }
        Repeater {
            id: takeBacks

            model: panel.play.clashing.length

            Button {
                required property int index

                objectName: "takeBack" + index
                Layout.fillWidth: true
                //: %1 is an answer, such as "50 is too high."
                text: qsTr("Take back: %1").arg(panel.play.clashing[index] ?? "")
                iconName: "undo"
                key: Format.digits(index + 1)
                primary: true
                onClicked: panel.play.takeBack(index)
            }
        }
        GuessHistory {
            board: panel.play
            markedAs: qsTr("Leaves no number")
        }
        Flow {
            Layout.fillWidth: true
            visible: panel.play.tries > 0
            spacing: Theme.smallGap

            Button {
                id: newGame

                objectName: "newGame"
                text: qsTr("New game")
                key: "N"
                primary: panel.play.over
                quiet: !primary
                onClicked: panel.play.newGame()
            }
            Button {
                objectName: "undo"
                text: qsTr("Undo")
                key: "U"
                quiet: true
                onClicked: panel.play.undo()
            }
        }
    }
    Card {
        Layout.fillWidth: true

        RangeField {
            game: panel.game
            value: panel.game.top
            onEntered: number => panel.game.top = number
        }
    }
}
