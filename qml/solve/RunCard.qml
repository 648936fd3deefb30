import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Solve
import Glassbox.Ui

// The values that a program starts with, and what comes of Run mine.
Card {
    id: card

    required property ProgramRun run
    required property bool prints

    readonly property Inspector inspector: run.inspector
    readonly property bool ended: inspector.terminal.ended
    readonly property string problem: inspector.terminal.problem

    padding: Theme.px(10)
    onEndedChanged: {
        if (ended)
            Announcer.say(inspector.terminal.text.slice(-300) + "\n" + (problem || ending.text));
    }

    Flow {
        Layout.fillWidth: true
        visible: fields.count > 0
        spacing: Theme.smallGap

        Accessible.role: Accessible.Grouping
        Accessible.name: startsWith.text

        Label {
            id: startsWith

            width: parent.width
            text: qsTr("Your program starts with:")
            color: Theme.muted
        }
        Repeater {
            id: fields

            model: card.run.given.length

            GivenField {
                run: card.run
                widest: startsWith.width
            }
        }
    }
    ConsolePane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: Theme.px(card.prints ? 150 : 80)
        inspector: card.inspector
    }
    VariableShelf {
        Layout.fillWidth: true
        visible: card.ended && !card.prints
        variables: visible ? card.inspector.narrator.variables : []
    }
    Notice {
        objectName: "runProblem"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.problem
        tone: Notice.Bad
    }
    Label {
        id: ending

        objectName: "runEnded"
        Layout.fillWidth: true
        visible: card.ended && card.problem === ""
        text: qsTr("The program has ended.")
        color: Theme.muted
        font.pixelSize: Theme.smallFont
    }
    Button {
        objectName: "stopRun"
        visible: card.inspector.player.running && !card.inspector.terminal.waiting
        text: qsTr("Stop")
        iconName: "stop"
        focusPolicy: Qt.TabFocus
        onClicked: card.run.stop()
    }
}
