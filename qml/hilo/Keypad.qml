import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// Digits for those who play by mouse or touch. It leaves the focus in the field that it types in.
GridLayout {
    id: keypad

    required property TextField field

    function type(digit: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        field.insert(field.cursorPosition, digit);
    }

    function erase(): void {
        if (field.selectedText !== "")
            field.remove(field.selectionStart, field.selectionEnd);
        else
            field.remove(field.cursorPosition - 1, field.cursorPosition);
    }

    Layout.fillWidth: true
    columns: 6
    rowSpacing: Theme.smallGap
    columnSpacing: Theme.smallGap

    Repeater {
        model: 10

        Button {
            required property int index

            objectName: "digit" + (index + 1) % 10
            Layout.row: index / 5
            Layout.column: index % 5
            Layout.fillWidth: true
            text: Format.digits((index + 1) % 10)
            focusPolicy: Qt.NoFocus
            onClicked: keypad.type(text)
        }
    }
    Button {
        objectName: "erase"
        Layout.row: 0
        Layout.column: 5
        Layout.rowSpan: 2
        Layout.fillWidth: true
        Layout.fillHeight: true
        text: qsTr("Erase a digit")
        iconName: "back"
        iconOnly: true
        focusPolicy: Qt.NoFocus
        onClicked: keypad.erase()
    }
}
