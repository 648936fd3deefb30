import QtQuick
import QtQuick.Layouts
import Glassbox.Editor
import Glassbox.Ui
import Glassbox.Write

// The Write your own page: the challenge and editor on the left, the hints, the verdict and the
// game's result panel on the right. In a narrow window the right goes below, and both scroll.
FocusScope {
    id: frame

    required property WriteModel model
    property bool hasTrialPage // The game can run and step an answer.
    default property alias results: resultColumn.data // A column.

    readonly property bool narrow: width < Theme.px(800)
    // Too low for both the challenge and the palette: the challenge then goes to the right too.
    readonly property bool low: !narrow && height < Theme.px(width < Theme.px(1000) ? 720 : 590)
    // A whole program needs the height for itself.
    readonly property bool taskBeside: low || (!narrow && model.wholeProgram)

    focus: true
    Keys.onPressed: event => {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = true;
        if (isEnter && (event.modifiers & Qt.ControlModifier))
            model.check();
        else if (event.key === Qt.Key_F5 && hasTrialPage)
            model.runMine();
        else if (event.key === Qt.Key_F8 && hasTrialPage)
            model.stepMine();
        else if (event.key === Qt.Key_Escape && model.runner.running)
            model.runner.cancel();
        else if (event.key === Qt.Key_Escape && model.playback.running)
            model.playback.finish();
        else
            event.accepted = whole.turnPage(event.key) || work.turnPage(event.key) || side.turnPage(event.key);
    }

    // With as much as fits of the results below it, so the hints above make way.
    function showVerdict(): void {
        if (narrow)
            whole.reveal(verdict);
        else
            side.scrollToTopOf(verdict);
    }

    function showResults(): void {
        editor.hideChart();
        Qt.callLater(() => (narrow ? whole : side).reveal(resultColumn));
    }

    function showChart(): void {
        (narrow ? whole : side).reveal(chart);
    }

    function showHints(): void {
        side.reveal(hints);
    }

    Connections {
        function onChallengeChanged(): void {
            side.scrollTo(0);
        }

        function onChecked(): void {
            if (frame.model.playback.running) {
                Qt.callLater(() => (frame.narrow ? whole : side).reveal(resultColumn));
            } else if (!frame.model.hasVerdict) {
                editor.showProblem();
                Qt.callLater(() => (frame.narrow ? whole : work).reveal(editor.reading));
            }
        }

        target: frame.model
    }
    ScrollArea {
        id: whole

        anchors.fill: parent
        padding: 0
        sidePadding: Theme.gap

        Item {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            implicitHeight: frame.narrow ? side.y + side.implicitHeight + Theme.gap
                                         : frame.height - Theme.smallGap

            ScrollArea {
                id: work

                objectName: "work"
                x: -padding
                width: frame.narrow ? parent.width + Theme.gap + padding : Math.round(parent.width * 0.55)
                height: frame.narrow ? implicitHeight : parent.height - check.height - padding
                spacing: Theme.px(8)

                Loader {
                    Layout.fillWidth: true
                    active: !frame.low
                    visible: active
                    sourceComponent: ChallengeCard {
                        model: frame.model
                        holdsTask: !frame.taskBeside
                        holdsHints: frame.narrow
                        onHinted: Qt.callLater(frame.showHints)
                    }
                }
                EditorCard {
                    id: editor

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    model: frame.model
                }
            }
            // Outside the column, so that it is always in sight.
            AnswerActions {
                id: check

                offersTrial: frame.hasTrialPage
                y: work.height
                width: work.width - work.padding - Theme.gap
                model: frame.model
            }
            ScrollArea {
                id: side

                x: frame.narrow ? -padding : work.x + work.width - padding
                y: frame.narrow ? check.y + check.height + Theme.smallGap : 0
                // Not from x, which for a moment would leave it no width, and its rows the height of that.
                width: parent.width + Theme.gap + padding - (frame.narrow ? 0 : Math.round(parent.width * 0.55) - padding)
                height: frame.narrow ? implicitHeight : parent.height
                spacing: Theme.px(8)

                Loader {
                    Layout.fillWidth: true
                    active: frame.taskBeside
                    visible: active
                    sourceComponent: ChallengeCard {
                        model: frame.model
                        holdsRow: frame.low
                        onHinted: Qt.callLater(frame.showHints)
                    }
                }
                // Here they take their room from the picture, and not from the editor.
                Hints {
                    id: hints

                    model: frame.model
                    open: !frame.narrow
                }
                VerdictCard {
                    id: verdict

                    Layout.fillWidth: true
                    model: frame.model
                    offersTrial: frame.hasTrialPage
                    onMovedOn: editor.takeFocus()
                    onTold: Qt.callLater(frame.showVerdict)
                    onHinted: {
                        editor.showMistake();
                        Qt.callLater(frame.showVerdict);
                    }
                }
                Loader {
                    id: chart

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: Math.min(Theme.px(340), frame.height - Theme.largeGap)
                    active: editor.wantsChart
                    visible: active
                    onLoaded: Qt.callLater(frame.showChart)
                    sourceComponent: Card {
                        padding: Theme.px(8)

                        ChartPane {
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            program: frame.model.draft.charted
                        }
                    }
                }
                ColumnLayout {
                    id: resultColumn

                    visible: !chart.active
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.alignment: Qt.AlignTop
                    spacing: Theme.px(8)
                }
            }
        }
    }
}
