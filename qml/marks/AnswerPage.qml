import QtQuick
import QtQuick.Layouts
import Glassbox.Editor
import Glassbox.Inside
import Glassbox.Marks
import Glassbox.Ui

// One pupil's answer to one task: in the stepper if it can be run, and otherwise as its text.
FocusScope {
    id: page

    required property MarksModel tool

    readonly property AnswerReview review: tool.answerReview

    focus: true

    Keys.onUpPressed: turn(-1)
    Keys.onDownPressed: turn(1)

    function turn(by: int): void {
        tool.openCell(Math.max(0, tool.grid.row + by), tool.grid.column);
    }

    ReviewBar {
        id: bar

        x: Theme.gap
        width: page.width - 2 * x
        title: page.review.pupil
        subtitle: page.review.title
        vertical: true
        earlierText: qsTr("Previous pupil")
        laterText: qsTr("Next pupil")
        hasEarlier: page.tool.grid.row > 0
        hasLater: page.tool.grid.row < page.tool.grid.pupilCount - 1
        onWentBack: page.tool.goBack()
        onMoved: by => page.turn(by)
    }
    Loader {
        anchors.fill: parent
        anchors.topMargin: bar.height + Theme.smallGap
        focus: true
        sourceComponent: page.review.run === AnswerReview.Nothing ? still : stepper
    }
    Component {
        id: stepper

        InsideFrame {
            id: frame

            readonly property bool talks: inspector.terminal.awaitsInput || inspector.terminal.text !== ""

            inspector: page.review.inspector
            fragmentName: page.review.run === AnswerReview.Calls ? qsTr("The pupil's answer") : ""
            sceneHeight: Math.min(Theme.px(300), verdict.implicitHeight + Theme.px(40))
            scene: ScrollArea {
                anchors.fill: parent
                anchors.rightMargin: -Theme.px(10)
                padding: 0

                VerdictSheet {
                    id: verdict

                    Layout.fillWidth: true
                    Layout.alignment: Qt.AlignTop
                    tool: page.tool
                }
            }
            inputs: ConsolePane {
                Layout.fillWidth: true
                visible: frame.talks && !frame.detailed
                inspector: frame.inspector
            }
        }
    }
    Component {
        id: still

        ScrollArea {
            sidePadding: Theme.gap
            focus: true

            GridLayout {
                Layout.fillHeight: true
                Layout.bottomMargin: Theme.smallGap
                columns: page.width < Theme.px(780) ? 1 : 2
                columnSpacing: Theme.gap

                VerdictSheet {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.alignment: Qt.AlignTop
                    tool: page.tool
                }
                CodeEditor {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    Layout.preferredHeight: Theme.px(200)
                    visible: text !== ""
                    fieldName: "reviewCode"
                    label: qsTr("The pupil's answer")
                    readOnly: true
                    text: page.review.code
                    notation: page.review.dialect
                    problemStart: page.review.problemStart
                    problemEnd: page.review.problemEnd
                }
            }
        }
    }
}
