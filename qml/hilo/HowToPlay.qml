import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

ColumnLayout {
    required property HiLoModel game

    spacing: Theme.gap

    HelpSection {
        picture: "qrc:/art/hilo/lumi-waiting.svg"
        title: qsTr("You guess")
        text: qsTr("Lumi keeps a secret number in her shell. Type a guess and press Enter: she says whether it is too high or too low. To give up, guess 0. Anything that is not a whole number in the range costs no try.")
    }
    HelpSection {
        picture: "qrc:/art/hilo/crab-low.svg"
        title: qsTr("The number line")
        text: qsTr("The secret is always between the two crabs, and they close in with each answer. Guess in the middle, and half of the numbers go at once. That is called halving, and it always earns three stars.")
    }
    HelpSection {
        picture: "qrc:/art/hilo/submarine-robot.svg"
        title: qsTr("Watch")
        text: qsTr("The computer plays both sides. Player A keeps the secret. Player B picks at random or by halving, and gives up when the tries run out. Choose Both to race the two on the same secret.")
    }
    HelpSection {
        picture: "qrc:/art/hilo/lumi-puzzled.svg"
        title: qsTr("Computer guesses")
        text: qsTr("Now you keep the secret. Answer with L for too low, H for too high and W when the computer wins. If your answers leave no number, you see the two that clash and can take one back.")
    }
    HelpSection {
        picture: "qrc:/art/hilo/shell-shut.svg"
        title: qsTr("One game for the whole class")
        text: qsTr("Everyone who types the same seed and the same range gets the same secret. The range can go up to a million, and halving still needs only 20 tries.")
    }
    InsideHelp {}
    WriteHelp {}
}
