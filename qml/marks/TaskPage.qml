import QtQuick
import QtQuick.Layouts
import Glassbox.Marks
import Glassbox.Ui

// One task: how the class did, and its mistakes, the commonest first.
FocusScope {
    id: page

    required property MarksModel tool

    readonly property TaskReview review: tool.taskReview

    focus: true

    Keys.onLeftPressed: turn(-1)
    Keys.onRightPressed: turn(1)
    Keys.onPressed: event => event.accepted = sheet.turnPage(event.key)

    function turn(by: int): void {
        tool.openCell(-1, tool.grid.column + by);
        sheet.scrollTo(0);
    }

    ReviewBar {
        id: bar

        x: Theme.gap
        width: page.width - 2 * x
        title: page.review.title
        subtitle: page.review.group
        earlierText: qsTr("Previous task")
        laterText: qsTr("Next task")
        hasEarlier: page.tool.grid.column > 0
        hasLater: page.tool.grid.column < page.tool.grid.columns.length - 1
        onWentBack: page.tool.goBack()
        onMoved: by => page.turn(by)
    }
    ScrollArea {
        id: sheet

        anchors.fill: parent
        anchors.topMargin: bar.height + Theme.smallGap
        sidePadding: Theme.gap
        spacing: Theme.px(8)

        Card {
            Layout.fillWidth: true

            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: page.review.text
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.gap

                Repeater {
                    model: MarkGrid.Solved + 1

                    SignedLabel {
                        required property int index

                        objectName: "tally" + standing
                        standing: MarkGrid.Solved - index
                        visible: page.review.tally[standing] > 0
                        text: page.tool.grid.standingNames[standing] + ": " + Format.digits(page.review.tally[standing])
                        font.bold: true
                    }
                }
            }
        }
        Heading {
            Layout.fillWidth: true
            visible: page.review.tally[MarkGrid.Unmarked] === 0
            text: page.review.mistakes.length > 0 ? qsTr("The commonest mistakes") : qsTr("No wrong answers")
        }
        // Not in the layout itself, where Qt 6.4 can crash as a Repeater loses items.
        Column {
            id: mistakes

            Layout.fillWidth: true
            spacing: sheet.spacing

            Repeater {
                model: page.review.mistakes.length

                MistakeCard {
                    required property int index

                    objectName: "mistake" + index
                    width: mistakes.width
                    mistake: page.review.mistakes[index] ?? mistake
                    onChosen: pupil => page.tool.openCell(pupil, page.tool.grid.column)
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
