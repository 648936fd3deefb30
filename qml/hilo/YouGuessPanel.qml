import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Ui

ColumnLayout {
    id: panel

    required property HiLoModel game

    readonly property YouGuess play: game.youGuess
    readonly property bool over: play.over

    function takeFocus(): void {
        if (!over)
            field.forceActiveFocus();
    }

    // After Enter in a setting, the next thing to type is a guess.
    function resume(setting: TextField): void {
        Qt.callLater(() => setting.invalid || takeFocus());
    }

    function submit(): void {
        play.submit();
        field.selectAll();
        takeFocus();
    }

    spacing: Theme.gap
    onOverChanged: takeFocus()

    Connections {
        target: panel.play

        function onTypingBegan(digit: string): void {
            panel.takeFocus();
            keypad.type(digit);
        }
    }

    Card {
        Layout.fillWidth: true

        ColumnLayout {
            visible: !panel.over
            spacing: Theme.px(8)

            Heading {
                Layout.fillWidth: true
                text: qsTr("Try %1: what is your guess?").arg(Format.number(panel.play.tries + 1))
            }
            RowLayout {
                spacing: Theme.smallGap

                TextField {
                    id: field

                    objectName: "guess"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(50)
                    focus: true
                    label: qsTr("Your guess, from 1 to %1").arg(Format.number(panel.play.top))
                    text: panel.play.draft
                    invalid: panel.play.problem !== ""
                    inputMethodHints: Qt.ImhPreferNumbers
                    font.pixelSize: Theme.titleFont
                    font.bold: true
                    horizontalAlignment: TextInput.AlignHCenter
                    onTextChanged: panel.play.draft = text
                    onAccepted: panel.submit()
                }
                Button {
                    objectName: "submit"
                    Layout.preferredHeight: Theme.px(50)
                    //: A verb, on a button.
                    text: qsTr("Guess")
                    key: "Enter"
                    primary: true
                    onClicked: panel.submit()
                }
            }
            Keypad {
                id: keypad

                field: field
            }
            Notice {
                objectName: "guessNotice"
                Layout.fillWidth: true
                visible: text !== ""
                text: panel.play.problem || panel.play.note
                tone: panel.play.problem ? Notice.Bad : Notice.Hint
            }
        }
        Loader {
            Layout.fillWidth: true
            visible: active
            active: panel.over
            sourceComponent: GuessResult {
                play: panel.play
            }
        }
        GuessHistory {
            board: panel.play
            markedAs: qsTr("Already ruled out")
        }
        Button {
            objectName: "giveUp"
            Layout.alignment: Qt.AlignRight
            visible: !panel.over
            text: qsTr("Give up")
            iconName: "flag"
            key: Format.digits(0) + ", Enter"
            quiet: true
            onClicked: panel.play.giveUp()
        }
    }
    Card {
        Layout.fillWidth: true

        RangeField {
            id: range

            game: panel.game
            value: panel.game.top
            onEntered: number => panel.game.top = number
            field.onAccepted: panel.resume(range.field)
        }
        SeedField {
            id: seed

            objectName: "seed"
            Layout.fillWidth: true
            value: panel.play.seed
            onEntered: number => panel.play.seed = number
            field.onAccepted: panel.resume(seed.field)
            onShuffled: panel.play.newGame()
        }
    }
    Loader {
        Layout.fillWidth: true
        visible: active
        active: panel.game.bests.rows.length > 0
        sourceComponent: BestsCard {
            game: panel.game
        }
    }
}
