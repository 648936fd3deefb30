import QtQuick
import QtQuick.Layouts
import Glassbox.App
import Glassbox.Ui

// The open activity's own how-to-play, then what holds for every game.
ReadingPage {
    title: qsTr("How to play")

    Loader {
        Layout.fillWidth: true
        visible: status === Loader.Ready
        Component.onCompleted: {
            if (Shell.current >= 0)
                setSource(Shell.fileOf(Shell.current, "HowToPlay"), Shell.propertiesOf(Shell.current));
        }
    }
    HelpSection {
        visible: Shell.current < 0
        title: qsTr("Follow the trail")
        text: qsTr("Press Continue, or pick any lesson on the map. Each challenge gives a star. Finish a lesson, and its picture moves into the game.")
        picture: "qrc:/art/path/chest.svg"
    }
    HelpSection {
        title: qsTr("Every game has three views")
        text: qsTr("Play it first (F2). Then look inside (F3), to watch its rules run line by line. Last, write a rule of your own (F4), and Glassbox checks it on every case.")
        picture: "qrc:/art/app/glassbox.svg"
    }
    HelpSection {
        title: qsTr("Keys that work everywhere")
        text: qsTr("Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen. F6 switches the Projector on and off. Ctrl+P asks who is playing.")
    }
    Item {
        Layout.fillHeight: true
    }
}
