import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// What the lit line just did, or Predict mode's question about the next one.
Card {
    id: card

    required property Inspector inspector
    property bool wasAsking

    readonly property InsideNarrator narrator: inspector.narrator
    readonly property InsidePlayer player: inspector.player
    readonly property bool asking: narrator.question !== ""

    // A control that had the keyboard has gone.
    signal finished

    // Tall enough for most lines, so that the listing above it keeps still.
    Layout.preferredHeight: Math.max(implicitHeight, Theme.px(Settings.details ? 124 : 84))
    padding: Theme.px(10)
    spacing: Theme.px(5)
    color: asking ? Theme.highlight : narrator.failed ? Theme.badSoft : Theme.surface

    // The keyboard goes from each question to the button for the next, so Enter alone will do.
    Connections {
        target: card.player

        function onRested(): void {
            const holder = card.Window.activeFocusItem;
            const questionClosed = card.wasAsking && !card.asking;
            card.wasAsking = card.asking;
            if (!questionClosed || (holder?.activeFocusOnTab && holder.visible))
                return;
            if (next.visible)
                next.forceActiveFocus(Qt.OtherFocusReason);
            else
                card.finished();
        }
    }

    RowLayout {
        Layout.fillHeight: false
        visible: Settings.details || card.player.atBreakpoint

        Label {
            objectName: "place"
            Layout.fillWidth: true
            text: card.asking ? qsTr("Your turn to predict")
                              : card.player.atBreakpoint ? qsTr("%1 (breakpoint)").arg(card.narrator.place) : card.narrator.place
            color: Theme.accent
            font.pixelSize: Theme.smallFont
            font.bold: true
        }
        Label {
            objectName: "score"
            visible: text !== ""
            text: card.narrator.score
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
    }
    Working {
        objectName: "working"
        Layout.fillWidth: true
        visible: stages.length > 0 && Settings.details
        stages: card.narrator.working
        truth: card.narrator.truth
    }
    Label {
        objectName: "sentence"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.narrator.question || card.narrator.sentence || card.narrator.prompt
        font.pixelSize: Theme.px(Settings.details ? 16 : Settings.projector ? 20 : 19)
    }
    Label {
        objectName: "prompt"
        Layout.fillWidth: true
        visible: text !== "" && !card.asking
        text: card.narrator.sentence ? card.narrator.prompt
              : Settings.details ? qsTr("Click a line to make it stop there.") : ""
        color: Theme.muted
        font.pixelSize: Theme.smallFont
    }
    Loader {
        Layout.fillWidth: true
        active: card.asking
        visible: active
        sourceComponent: AnswerBar {
            inspector: card.inspector
        }
    }
    RowLayout {
        Layout.fillHeight: false
        visible: card.player.predicting && !card.asking

        Notice {
            objectName: "feedback"
            Layout.fillWidth: true
            visible: text !== ""
            padding: Theme.px(7)
            text: card.narrator.feedback
            tone: card.narrator.answeredRight ? Notice.Good : Notice.Hint
        }
        Button {
            id: next

            objectName: "nextQuestion"
            visible: card.player.canGoForward
            text: qsTr("Next question")
            primary: true
            onClicked: {
                card.player.nextQuestion();
                if (!visible && !card.asking)
                    card.finished();
            }
        }
    }
    Notice {
        objectName: "exportMessage"
        Layout.fillWidth: true
        visible: text !== ""
        padding: Theme.px(7)
        text: card.inspector.exporter.message
        tone: card.inspector.exporter.failed ? Notice.Bad : Notice.Good
    }
    Item {
        Layout.fillHeight: true
        Layout.topMargin: -card.spacing
    }
}
