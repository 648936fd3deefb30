import QtQuick
import QtQuick.Layouts
import Glassbox.Path
import Glassbox.Ui
import Glassbox.Write

// What the last check found, and the way on once the challenge is solved.
Card {
    id: card

    required property WriteModel model
    required property bool offersTrial

    readonly property Errand errand: model.errand ?? LearningPath.errand
    readonly property bool solved: model.standing === WriteModel.Solved
    readonly property bool leavesGame: model.onlyHarderLeft && !LearningPath.lessons[LearningPath.here].finished
    readonly property bool unsolved: model.standing === WriteModel.Unsolved

    signal movedOn
    signal hinted
    signal told

    objectName: "verdictCard"
    visible: model.hasVerdict && !model.playback.running
    color: solved ? Theme.goodSoft : unsolved ? Theme.badSoft : Theme.surface
    spacing: Theme.px(4)

    function focusNext(): void {
        if (next.visible)
            next.forceActiveFocus(Qt.OtherFocusReason);
    }

    function tell(): void {
        Sound.play(solved ? "right" : "not-yet");
        if (solved && reward.active)
            Announcer.say(model.summary + "\n" + reward.sentence);
        if (model.hasVerdict)
            told();
    }

    // The scene acts an answer out before the card tells of it. With no motion it jumps to the end.
    Connections {
        target: card.model

        function onChecked(): void {
            if (!card.model.playback.running)
                card.tell();
            else if (!Theme.motion)
                card.model.playback.finish();
        }
    }
    Connections {
        target: card.model.playback

        function onRunningChanged(): void {
            if (!card.model.playback.running && (card.solved || card.unsolved))
                card.tell();
        }
    }
    RowLayout {
        spacing: Theme.px(8)

        Rectangle {
            implicitWidth: Theme.px(34)
            implicitHeight: Theme.px(34)
            radius: width / 2
            color: card.solved ? Theme.sun : card.unsolved ? Theme.coral : Theme.sky

            Icon {
                anchors.centerIn: parent
                name: card.solved ? "star" : card.unsolved ? "lens" : "pencil"
                tint: Theme.ink
            }
        }
        Heading {
            Layout.fillWidth: true
            text: card.solved ? qsTr("Solved!") : card.unsolved ? qsTr("Not yet") : qsTr("Before your change")
        }
        Button {
            objectName: "mistakeHint"
            visible: card.model.mistake.remaining > 0
            text: card.model.mistake.shown.length > 0 ? qsTr("Which line?") : qsTr("What is wrong?")
            iconName: "hint"
            focusPolicy: Qt.TabFocus
            onClicked: {
                card.model.mistake.showNext();
                card.hinted();
            }
        }
        Button {
            id: next

            objectName: "nextChallenge"
            visible: card.solved && (card.errand !== null || card.model.nextUnsolved >= 0 || card.leavesGame)
            //: Opens the next challenge.
            text: qsTr("Next")
            iconName: "next"
            primary: true
            onClicked: {
                if (card.errand) {
                    card.errand.goOn();
                    return;
                }
                card.movedOn();
                if (card.leavesGame)
                    LearningPath.open(LearningPath.here);
                else
                    card.model.current = card.model.nextUnsolved;
            }
        }
    }
    Label {
        objectName: "verdict"
        Layout.fillWidth: true
        text: card.model.summary
    }
    RewardCard {
        id: reward

        Layout.fillWidth: true
        countsOnPath: card.model.errand === null
        onVisited: card.model.visitPlay()
    }
    Button {
        objectName: "stepCase"
        Layout.fillWidth: true
        visible: card.offersTrial && card.unsolved && card.model.hasCase
        text: qsTr("Look inside where it went wrong")
        iconName: "lens"
        focusPolicy: Qt.TabFocus
        onClicked: card.model.stepCase()
    }
    Repeater {
        model: card.model.mistake.shown

        Notice {
            required property int index
            required property string modelData

            objectName: "mistake" + index
            Layout.fillWidth: true
            padding: Theme.smallGap
            tone: Notice.Hint
            text: modelData
        }
    }
    Label {
        Layout.fillWidth: true
        visible: card.solved && card.model.nextUnsolved < 0 && card.errand === null
        text: qsTr("You have solved every challenge of this game.")
        font.bold: true
    }
}
