import QtQuick
import QtQuick.Templates as T

T.TextField {
    id: field

    property string label // For a screen reader.
    property bool invalid

    implicitWidth: Theme.px(140)
    implicitHeight: Math.max(Theme.controlHeight, contentHeight + Theme.px(10))
    leftPadding: Theme.px(10)
    rightPadding: Theme.px(10)
    verticalAlignment: TextInput.AlignVCenter
    color: enabled ? Theme.text : Theme.muted
    selectionColor: Theme.accent
    selectedTextColor: Theme.textOnAccent
    selectByMouse: true
    font.family: Theme.family
    font.pixelSize: Theme.bodyFont

    Accessible.role: Accessible.EditableText
    Accessible.name: label

    // TextInput passes Enter on after `accepted`, where a game would take it for its own key.
    Keys.onReturnPressed: accepted()
    Keys.onEnterPressed: accepted()

    background: Rectangle {
        radius: Theme.smallRadius
        color: field.enabled ? Theme.surface : Theme.sunken
        border.color: field.invalid ? Theme.bad : field.activeFocus ? Theme.accent : Theme.border
        border.width: Theme.px(field.activeFocus ? 3 : 1)

        Text {
            x: field.leftPadding
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - field.leftPadding - field.rightPadding
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.muted
            font: field.font
            horizontalAlignment: field.horizontalAlignment
            elide: Text.ElideRight
            textFormat: Text.PlainText
        }
    }
}
