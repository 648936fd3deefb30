import QtQuick
import QtQuick.Layouts
import Glassbox.Ui
import Glassbox.Write

// The editor, with its tools above, and below it the answer as read and the palette.
Card {
    id: card

    required property WriteModel model
    property bool stepsInPlace // As a small task does, which has no chart.
    // A short answer first gets only the keys that its task needs, which in a test would be a hint.
    readonly property bool plain: draft.shortAnswer && !Settings.details && !model.inTest
    readonly property Draft draft: model.draft
    readonly property alias reading: reading
    readonly property bool wantsChart: chart.visible && chart.checked

    spacing: Theme.smallGap

    function takeFocus(): void {
        editor.takeFocus();
    }

    function hideChart(): void {
        chart.checked = false;
    }

    function showProblem(): void {
        if (draft.problemEnd > draft.problemStart && !draft.asRead)
            editor.select(draft.problemStart, draft.problemEnd);
        editor.takeFocus();
    }

    function showMistake(): void {
        if (model.mistake.markedLine > 0) {
            editor.select(model.mistake.markedStart, model.mistake.markedStart);
            editor.takeFocus();
        }
    }

    component Tool: Button {
        implicitWidth: Theme.px(36)
        implicitHeight: Theme.px(36)
        iconOnly: true
        quiet: true
        focusPolicy: Qt.TabFocus
    }

    Binding {
        target: card.model.wordKeys
        property: "showsAll"
        value: !card.plain
    }
    Connections {
        function onReplacementWanted(start: int, end: int, text: string): void {
            editor.takeFocus();
            editor.select(start, end);
            editor.insert(text);
        }

        target: card.draft
    }
    Flow {
        Layout.fillWidth: true

        Choice {
            id: readers

            objectName: "reader"
            width: Math.min(implicitWidth, parent.width)
            visible: !card.plain
            label: qsTr("Notation")
            options: card.model.notations
            currentIndex: card.model.notation
            optionFocusPolicy: Qt.TabFocus
            onChosen: index => card.model.notation = index
        }
        Button {
            id: more

            objectName: "moreKeys"
            visible: card.plain
            text: qsTr("Show more")
            iconName: "keyboard"
            quiet: true
            focusPolicy: Qt.TabFocus
            onClicked: {
                editor.takeFocus();
                Settings.details = true;
            }
        }
        Row {
            leftPadding: Math.max(0, parent.width - (card.plain ? more.width : readers.width) - (5 + Number(bringBack.visible) + Number(chart.visible)) * Theme.px(36) - 1)
            topPadding: Theme.px(2)

            Tool {
                id: bringBack

                objectName: "bringBack"
                visible: card.model.passingText !== "" && card.model.passingText !== card.draft.text
                text: qsTr("Bring back the answer that solved it")
                iconName: "trophy"
                onClicked: {
                    editor.takeFocus();
                    card.model.bringBackPassing();
                }
            }
            Tool {
                id: chart

                objectName: "showChart"
                visible: card.model.wholeProgram && !card.stepsInPlace
                text: qsTr("Show the chart")
                iconName: "flowchart"
                checkable: true
            }
            Tool {
                objectName: "newLine"
                text: qsTr("New line")
                iconName: "new-line"
                onClicked: editor.newLine()
            }
            Tool {
                objectName: "erase"
                text: qsTr("Erase")
                iconName: "erase"
                onClicked: editor.erase()
            }
            Tool {
                objectName: "undo"
                text: qsTr("Undo")
                iconName: "undo"
                key: "Ctrl+Z"
                enabled: editor.canUndo || activeFocus
                onClicked: editor.undo()
            }
            Tool {
                objectName: "redo"
                text: qsTr("Redo")
                iconName: "redo"
                key: "Ctrl+Y"
                enabled: editor.canRedo || activeFocus
                onClicked: editor.redo()
            }
            Tool {
                objectName: "startOver"
                text: qsTr("Start over")
                iconName: "restart"
                onClicked: editor.replaceAll(card.model.starter)
            }
        }
    }
    AnswerEditor {
        id: editor

        Layout.fillWidth: true
        Layout.fillHeight: true
        draft: card.draft
        history: card.model.history
        litLine: card.model.mistake.markedLine || (card.model.playback.running || card.stepsInPlace ? card.model.playback.litLine : 0)
    }
    AnswerReading {
        id: reading

        Layout.fillWidth: true
        draft: card.draft
        compact: card.model.wholeProgram
        refused: card.model.standing === WriteModel.Refused
    }
    PaletteKeys {
        Layout.fillWidth: true
        title: qsTr("Names and operators")
        keys: card.model.wordKeys
        onChosen: label => editor.putPiece(label, false)
    }
    PaletteKeys {
        Layout.fillWidth: true
        Layout.topMargin: spacing - card.spacing
        title: qsTr("Digits")
        keys: card.model.digitKeys
        onChosen: label => editor.putPiece(label, true)
    }
}
