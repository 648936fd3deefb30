import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

// The page of a lesson's small task: the task and its lines on the left, and on the right the
// game's scene, which acts each answer out. In a narrow window they are stacked, and scroll.
FocusScope {
    id: frame

    required property WriteModel model
    default property alias scene: stage.data // Fill it with `anchors.fill: parent`.
    property bool hasScene: true
    property bool showsOutput
    property bool prefersTyping

    readonly property LineBoard board: model.board
    readonly property Playback playback: model.playback
    readonly property bool predicts: board.form === LineBoard.Predict
    readonly property bool narrow: width < Theme.px(800)
    readonly property bool typing: (board.form === LineBoard.Mend || board.form === LineBoard.Write)
                                   && (prefersTyping || board.tiles.length === 0)

    focus: true
    Keys.onPressed: event => {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = true;
        if (isEnter && (event.modifiers & Qt.ControlModifier))
            model.check();
        else if (event.key === Qt.Key_F8 && step.visible)
            model.stepInPlace();
        else if (event.key === Qt.Key_Escape && playback.running)
            playback.finish();
        else
            event.accepted = whole.turnPage(event.key) || work.turnPage(event.key) || side.turnPage(event.key);
    }

    Connections {
        target: frame.playback

        function onRunningChanged(): void {
            Qt.callLater(() => (frame.narrow ? whole : side).reveal(verdict.visible ? verdict : stage));
        }
    }
    Connections {
        target: frame.model

        function onChallengeChanged(): void {
            whole.scrollTo(0);
            work.scrollTo(0);
        }
    }
    ScrollArea {
        id: whole

        anchors.fill: parent
        padding: 0
        sidePadding: Theme.gap

        Item {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            implicitHeight: frame.narrow ? side.y + side.implicitHeight + Theme.gap : frame.height - Theme.smallGap

            ScrollArea {
                id: work

                objectName: "work"
                x: -padding
                width: frame.narrow ? parent.width + Theme.gap + padding : Math.round(parent.width * 0.55)
                height: frame.narrow ? implicitHeight : parent.height - actions.height - padding
                spacing: Theme.px(8)

                ChallengeCard {
                    Layout.fillWidth: true
                    model: frame.model
                    holdsHints: frame.narrow
                    spacious: true
                    onHinted: Qt.callLater(() => side.reveal(hints))
                }
                Loader {
                    id: answer

                    Layout.fillWidth: true
                    Layout.fillHeight: frame.typing
                    sourceComponent: frame.typing ? editor : tiles
                }
                Item {
                    Layout.fillHeight: !frame.typing
                    Layout.topMargin: -work.spacing
                }
            }
            RowLayout {
                id: actions

                y: work.height
                width: work.width - work.padding - Theme.gap
                spacing: Theme.smallGap

                CheckButton {
                    Layout.fillWidth: true
                    visible: !frame.predicts || frame.model.inTest
                    // Until something has been changed, the next action is on the card above.
                    wanted: frame.model.draft.text !== frame.model.starter
                    model: frame.model
                }
                Button {
                    id: step

                    objectName: "stepMine"
                    Layout.fillWidth: frame.predicts
                    // It would give a prediction away.
                    visible: !frame.predicts || frame.model.hasVerdict
                    //: A button: run one line.
                    text: qsTr("Step", "verb")
                    iconName: "step-forward"
                    primary: frame.predicts && frame.model.standing === WriteModel.Unsolved
                    focusPolicy: Qt.TabFocus
                    onClicked: frame.model.stepInPlace()
                }
                Button {
                    objectName: "useTiles"
                    visible: frame.typing && frame.board.tiles.length > 0
                    text: qsTr("Tiles")
                    iconName: "grip"
                    focusPolicy: Qt.TabFocus
                    onClicked: frame.prefersTyping = false
                }
            }
            ScrollArea {
                id: side

                x: frame.narrow ? -padding : work.x + work.width - padding
                y: frame.narrow ? actions.y + actions.height + Theme.smallGap : 0
                // Not from x, which for a moment would leave it no width, and its rows the height of that.
                width: parent.width + Theme.gap + padding - (frame.narrow ? 0 : Math.round(parent.width * 0.55) - padding)
                height: frame.narrow ? implicitHeight : parent.height
                spacing: Theme.px(8)

                Item {
                    id: stage

                    objectName: "stage"
                    visible: frame.hasScene
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: Theme.px(frame.showsOutput ? 250 : 200)
                }
                VariableShelf {
                    Layout.fillWidth: true
                    visible: count > 0
                    variables: frame.playback.variables
                }
                ConsolePane {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(frame.hasScene ? 92 : 180)
                    visible: frame.showsOutput
                    inspector: frame.playback.inspector
                    takesInput: false
                }
                Card {
                    Layout.fillWidth: true
                    Layout.minimumHeight: Theme.px(68)
                    visible: frame.playback.begun && (!verdict.visible || !frame.playback.ended)

                    Label {
                        objectName: "sentence"
                        Layout.fillWidth: true
                        text: frame.playback.inspector.narrator.sentence
                        font.pixelSize: Theme.px(17)
                    }
                }
                Hints {
                    id: hints

                    model: frame.model
                    open: !frame.narrow
                }
                VerdictCard {
                    id: verdict

                    Layout.fillWidth: true
                    model: frame.model
                    offersTrial: false
                    onTold: Qt.callLater(verdict.focusNext)
                    onMovedOn: Qt.callLater(() => answer.nextItemInFocusChain().forceActiveFocus(Qt.OtherFocusReason))
                }
                Item {
                    Layout.fillHeight: true
                    visible: !frame.hasScene
                }
            }
        }
    }
    Component {
        id: tiles

        BoardCard {
            model: frame.model
            onTypingWanted: frame.prefersTyping = true
        }
    }
    Component {
        id: editor

        EditorCard {
            model: frame.model
            stepsInPlace: true
        }
    }
}
