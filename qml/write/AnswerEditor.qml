import QtQuick
import Glassbox.Editor
import Glassbox.Ui
import Glassbox.Write

// The editor, tied to a draft and to the palette.
CodeEditor {
    id: editor

    required property Draft draft
    readonly property AnswerColouring answerColouring: AnswerColouring {
        draft: editor.draft
    }

    fieldName: "answer"
    label: qsTr("Your answer")
    placeholder: draft.shortAnswer ? qsTr("Type here, or use the keys below.") : ""
    fontSize: Theme.px(Settings.projector ? 20 : draft.shortAnswer ? 17 : 14)
    text: draft.text
    colouring: draft.shortAnswer ? answerColouring : null
    notation: draft.dialect
    names: draft.givenNames
    problem: draft.problem
    problemStart: answerColouring.problemIsBlank ? 0 : draft.problemStart
    problemEnd: answerColouring.problemIsBlank ? 0 : draft.problemEnd
    onEdited: draft.text = text

    // Puts a palette key's text in, with the spaces that a person would type around it.
    function putPiece(piece: string, isDigit: bool): void {
        const before = text.charAt(selectionStart - 1);
        const after = text.charAt(selectionEnd);
        const continuesNumber = isDigit && /[0-9০-৯]/.test(before);
        const opensCall = piece === "(" && /(min|max|random)$/.test(text.slice(0, selectionStart));
        const isTight = /^[\s(¬]?$/.test(before) || /^[),]$/.test(piece) || continuesNumber || opensCall;
        const needsSpaceAfter = !/^[\s),;:0-9০-৯]?$/.test(after) && !/^[(¬]$/.test(piece);
        insert((isTight ? "" : " ") + piece + (needsSpaceAfter ? " " : ""));
    }

    Connections {
        function onLoaded(): void {
            editor.load();
        }

        target: editor.draft
    }
}
