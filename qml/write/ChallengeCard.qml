import QtQuick
import QtQuick.Layouts
import Glassbox.Path
import Glassbox.Ui
import Glassbox.Write

// The row of challenges, the one that is open, and the button that asks for a hint.
Card {
    id: card

    required property WriteModel model
    property bool holdsRow: true
    property bool holdsTask: true
    property bool holdsHints
    property bool spacious

    readonly property Errand errand: model.errand ?? LearningPath.errand

    signal hinted

    spacing: Theme.smallGap

    Loader {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        active: card.holdsRow
        visible: active
        sourceComponent: card.errand ? wayBack : stones
    }
    RowLayout {
        visible: card.holdsTask
        spacing: Theme.smallGap

        Heading {
            objectName: "challengeTitle"
            Layout.fillWidth: true
            text: card.model.titles[card.model.current]
        }
        Button {
            objectName: "hint"
            visible: card.model.hintsLeft > 0 || card.model.hints.length > 0 || card.model.errand === null
            implicitHeight: Theme.px(34)
            text: card.model.hints.length > 0 ? qsTr("Another hint") : qsTr("Hint")
            iconName: "hint"
            quiet: true
            enabled: card.model.hintsLeft > 0
            focusPolicy: Qt.TabFocus
            onClicked: {
                // A button that is switched off cannot pass the focus on.
                if (activeFocus && card.model.hintsLeft === 1)
                    nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
                card.model.showHint();
                card.hinted();
            }
        }
    }
    Label {
        objectName: "task"
        Layout.fillWidth: true
        visible: card.holdsTask
        text: card.model.task
        font.pixelSize: card.spacious ? Theme.px(17) : Theme.bodyFont
    }
    Hints {
        model: card.model
        open: card.holdsHints
    }
    Component {
        id: wayBack

        ErrandRow {
            errand: card.errand
            inTest: card.model.inTest
        }
    }
    Component {
        id: stones

        ChallengeRow {
            named: card.spacious
            model: card.model
        }
    }
}
