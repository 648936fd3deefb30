import QtQuick
import QtQuick.Layouts
import Glassbox.Ui
import Glassbox.Write

// A small task's lines, what to do with them, and the tiles or choices for it.
Card {
    id: card

    required property WriteModel model

    readonly property LineBoard board: model.board
    readonly property bool editable: board.form === LineBoard.Mend || board.form === LineBoard.Write

    signal typingWanted

    spacing: Theme.px(8)

    component Tool: Button {
        implicitWidth: Theme.px(36)
        implicitHeight: Theme.px(36)
        iconOnly: true
        quiet: true
        focusPolicy: Qt.TabFocus
    }

    Choice {
        objectName: "reader"
        Layout.fillWidth: true
        visible: Settings.details && options.length > 1
        label: qsTr("Notation")
        options: card.model.notations
        currentIndex: card.model.notation
        optionFocusPolicy: Qt.TabFocus
        onChosen: index => card.model.notation = index
    }
    BoardLines {
        Layout.fillWidth: true
        model: card.model
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: 0

        Label {
            objectName: "whatToDo"
            Layout.fillWidth: true
            text: card.model.standing === WriteModel.Solved ? "" :
                  [qsTr("Pick your answer."), qsTr("Drag the lines into the right order."),
                   qsTr("Pick the tile that fits the gap."),
                   card.board.selected < 0 ? qsTr("Click the line that is wrong.") : qsTr("Now pick a better line."),
                   qsTr("Pick the lines that you need, in order.")][card.board.form]
            color: Theme.accent
            font.bold: true
        }
        Tool {
            objectName: "undo"
            visible: card.editable && (card.board.canUndo || activeFocus)
            text: qsTr("Undo")
            iconName: "undo"
            onClicked: card.board.undo()
        }
        Tool {
            objectName: "startOver"
            visible: card.editable && (card.model.draft.text !== card.model.starter || activeFocus)
            text: qsTr("Start over")
            iconName: "restart"
            onClicked: card.board.startOver()
        }
        Tool {
            objectName: "typeIt"
            visible: card.editable
            text: qsTr("Type it instead")
            iconName: "keyboard"
            onClicked: card.typingWanted()
        }
    }
    Tiles {
        objectName: "choice"
        Layout.fillWidth: true
        title: qsTr("Choices")
        labels: card.board.choices
        chosen: card.board.chosen
        onPicked: index => {
            card.board.choose(index);
            if (!card.model.inTest)
                card.model.check();
        }
    }
    Tiles {
        objectName: "tile"
        Layout.fillWidth: true
        title: qsTr("Tiles")
        labels: card.board.tiles
        chosen: card.board.chosen
        enabled: card.board.form !== LineBoard.Mend || card.board.selected >= 0 || card.board.lines.length === 0
        onPicked: index => card.board.putTile(index)
    }
    Notice {
        objectName: "problem"
        Layout.fillWidth: true
        visible: card.model.standing === WriteModel.Refused
        text: card.model.draft.problem
        tone: Notice.Hint
    }
}
