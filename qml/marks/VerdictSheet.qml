import QtQuick
import QtQuick.Layouts
import Glassbox.Marks
import Glassbox.Ui

// What was found of one answer, and what the pupil's hand-in says of it.
Card {
    id: sheet

    required property MarksModel tool

    readonly property AnswerReview review: tool.answerReview

    spacing: Theme.smallGap

    Flow {
        Layout.fillWidth: true
        spacing: Theme.largeGap

        SignedLabel {
            id: standing

            objectName: "reviewStanding"
            standing: sheet.review.standing
            text: sheet.tool.grid.standingNames[sheet.review.standing]
            font.pixelSize: Theme.largeFont
            font.bold: true
        }
        Label {
            objectName: "reviewEffort"
            height: standing.height
            text: qsTr("Tries: %1. Hints: %2.").arg(Format.digits(sheet.review.tries)).arg(Format.digits(sheet.review.hints))
            verticalAlignment: Text.AlignVCenter
        }
    }
    Label {
        objectName: "reviewSummary"
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.review.summary
    }
    Label {
        objectName: "reviewSlip"
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.review.slip
        color: Theme.bad
        font.bold: true
    }
    Notice {
        objectName: "reviewClaim"
        Layout.fillWidth: true
        visible: sheet.review.claimFails
        padding: Theme.smallGap
        text: qsTr("The hand-in calls this solved, but no answer in it passes.")
        tone: Notice.Hint
        iconName: "info"
    }
    Label {
        Layout.fillWidth: true
        text: [sheet.review.standing === MarkGrid.Unmarked ? "" : sheet.review.text, sheet.review.files].filter(line => line).join("\n")
        color: Theme.muted
        font.pixelSize: Theme.smallFont
    }
}
