import QtQuick
import Glassbox.App
import Glassbox.Ui

// Unseen, but heard: a screen reader says this item's name when it changes.
Item {
    id: status

    property string sentence

    objectName: "status"
    width: 1
    height: 1

    Accessible.role: Accessible.StatusBar
    Accessible.name: sentence

    Connections {
        target: Shell

        function onAnnounced(sentence: string): void {
            Announcer.say(sentence);
        }
    }
    Connections {
        target: Announcer

        // Cleared first, so that the same answer twice is said twice.
        function onSaid(sentence: string): void {
            if (status.sentence === sentence)
                status.sentence = "";
            status.sentence = sentence;
        }
    }
}
