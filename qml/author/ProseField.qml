import QtQuick
import QtQuick.Templates as T
import Glassbox.Ui

// A TextField for several lines. It grows with its text, and Tab leaves it.
T.TextArea {
    id: field

    implicitWidth: Theme.px(140)
    implicitHeight: Math.max(Theme.px(44), contentHeight, placeholder.implicitHeight) + 2 * padding
    padding: Theme.px(10)
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.textOnAccent
    selectByMouse: true
    activeFocusOnTab: true
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    font.family: Theme.family
    font.pixelSize: Theme.bodyFont

    Accessible.role: Accessible.EditableText
    Accessible.name: placeholderText
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)

    background: Rectangle {
        radius: Theme.smallRadius
        color: Theme.surface
        border.color: field.activeFocus ? Theme.accent : Theme.border
        border.width: Theme.px(field.activeFocus ? 3 : 1)

        Label {
            id: placeholder

            x: field.padding
            y: field.padding
            width: field.width - 2 * x
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.muted
            Accessible.ignored: true
        }
    }
}
