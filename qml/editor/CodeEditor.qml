import QtQuick
import QtQuick.Templates as T
import Glassbox.Ui
import Glassbox.Editor

// An editor of code. Bind `text`, and pass it back in `onEdited`. See docs/internals.md.
Rectangle {
    id: editor

    property alias text: document.text
    property alias notation: document.notation // A Syntax.Notation, in program::Dialect's order.
    property alias history: document.history   // Keeps undo when the page or the document changes.
    property alias colouring: lines.colouring  // In place of the notation's colours and keywords.
    property list<string> names                // Completed too, beside those in the text.
    property int problemStart                  // The stretch to mark. Both are 0 if there is none.
    property int problemEnd
    property string problem                    // For a screen reader.
    property int litLine                       // From 1. It is kept in view.
    property alias readOnly: input.readOnly
    property alias fontSize: input.font.pixelSize
    property alias fieldName: input.objectName
    property string label: qsTr("Your program")
    property string placeholder

    readonly property alias canUndo: input.canUndo
    readonly property alias canRedo: input.canRedo
    readonly property alias selectionStart: input.selectionStart
    readonly property alias selectionEnd: input.selectionEnd
    readonly property alias cursorPosition: input.cursorPosition
    readonly property bool composing: input.preeditText !== "" // An input method is at work.

    signal edited

    implicitWidth: Theme.px(300)
    implicitHeight: Theme.px(90)
    radius: Theme.smallRadius
    color: Theme.dark ? Theme.sunken : Theme.page
    border.color: input.activeFocus ? Theme.accent : Theme.border
    border.width: Theme.px(input.activeFocus ? 2 : 1)
    onLitLineChanged: showLine(litLine)
    Component.onCompleted: {
        document.attach(input.textDocument);
        lines.attach(input, document);
    }

    // Shows `text` afresh: with the history's undo, or with none.
    function load(): void {
        document.load();
    }

    function takeFocus(): void {
        input.forceActiveFocus();
    }

    function undo(): void {
        input.undo();
    }

    function redo(): void {
        input.redo();
    }

    function select(start: int, end: int): void {
        input.select(start, end);
    }

    function showLine(line: int): void {
        if (line > 0)
            view.reveal(input.positionToRectangle(document.startOfLine(line)));
    }

    function replace(start: int, end: int, text: string): void {
        if (readOnly)
            return;
        document.replace(start, end, text);
        input.cursorPosition = start + text.length;
    }

    // In place of the selection.
    function insert(text: string): void {
        replace(input.selectionStart, input.selectionEnd, text);
    }

    function replaceAll(text: string): void {
        replace(0, input.length, text);
        selectBlank(0, input.length);
    }

    function newLine(): void {
        document.breakLine(input.selectionStart, input.selectionEnd);
    }

    function erase(): void {
        replace(input.selectedText ? input.selectionStart : document.erasesFrom(input.cursorPosition), input.selectionEnd, "");
    }

    // Selects the first blank that touches that stretch, so that typing fills it.
    function selectBlank(from: int, to: int): void {
        const blanks = /\b_{2,}\b/g;
        const all = text;
        for (let blank = blanks.exec(all); blank && blank.index <= to; blank = blanks.exec(all)) {
            if (blanks.lastIndex >= from) {
                input.select(blank.index, blanks.lastIndex);
                return;
            }
        }
    }

    CodeDocument {
        id: document

        onEdited: editor.edited()
        onLoaded: {
            // The end of a short text is where one goes on; a long one is read from its top.
            input.cursorPosition = document.lineCount > 12 ? 0 : input.length;
            editor.selectBlank(0, input.length);
        }
    }
    CodeView {
        id: lines

        objectName: input.objectName + "Lines"
        anchors.fill: view
        inks: CodeColours
        origin: Qt.point(view.textLeft, Theme.px(7) - Math.round(view.contentY))
        gutterWidth: view.gutterWidth
        numberFont: Qt.font({ family: Theme.codeFamily, pixelSize: Theme.smallFont })
        language: Settings.language
        cursor: input.activeFocus && !input.readOnly ? input.cursorPosition : -1
        selectionStart: input.selectionStart
        selectionEnd: input.selectionEnd
        problemStart: editor.composing ? 0 : editor.problemStart
        problemEnd: editor.composing ? 0 : editor.problemEnd
        litLine: editor.litLine
    }
    Flickable {
        id: view

        readonly property int gutterWidth: Theme.px(12 + 9 * Math.max(2, String(document.lineCount).length))
        readonly property int textLeft: gutterWidth + Theme.px(8)

        anchors.fill: parent
        anchors.margins: Theme.px(3)
        contentWidth: width
        contentHeight: input.height
        interactive: contentHeight > height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        // A message that appears below must not cover the line that is being typed.
        onHeightChanged: {
            if (input.activeFocus && height > 0)
                reveal(input.cursorRectangle);
        }

        T.ScrollBar.vertical: ScrollBar {}

        function reveal(row: rect): void {
            const lowest = row.y + row.height + input.padding - height;
            contentY = Math.max(0, Math.min(Math.max(contentY, lowest), row.y - input.padding));
        }

        CodeField {
            id: input

            objectName: "code"
            width: view.width
            height: Math.max(implicitHeight, view.height)
            leftPadding: view.textLeft
            code: document
            completions: offered
            names: editor.names
            offersKeywords: !editor.colouring
            pageHeight: view.height
            onCursorRectangleChanged: {
                if (activeFocus || editor.litLine === 0)
                    view.reveal(cursorRectangle);
            }

            Accessible.name: editor.label
            Accessible.description: editor.problem || (readOnly ? "" : wayOut.text)

            // A click on a blank selects all of it.
            PointHandler {
                onActiveChanged: {
                    if (!active)
                        Qt.callLater(() => input.selectedText || editor.selectBlank(input.cursorPosition, input.cursorPosition));
                }
            }
            Label {
                x: input.leftPadding + Theme.px(3)
                y: input.padding
                width: input.width - x - input.rightPadding
                visible: input.length === 0 && !editor.composing
                text: editor.placeholder
                color: Theme.muted
                Accessible.ignored: true
            }
        }
    }
    Rectangle {
        anchors.fill: wayOut
        visible: wayOut.visible
        radius: Theme.px(6)
        color: Theme.surface
    }
    Label {
        id: wayOut

        anchors.right: view.right
        anchors.bottom: view.bottom
        anchors.rightMargin: Theme.gap
        padding: Theme.px(3)
        visible: input.tabWasLast && input.length > 0
        text: qsTr("Esc, then Tab, leaves the editor.")
        color: Theme.muted
        font.pixelSize: Theme.smallFont
        Accessible.ignored: true
    }
    CompletionList {
        id: offered

        caret: Qt.rect(view.x + input.cursorRectangle.x, view.y + input.cursorRectangle.y - view.contentY,
                       1, input.cursorRectangle.height)
        onChosen: word => input.complete(word)
    }
}
