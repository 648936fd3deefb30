import QtQuick
import QtQuick.Templates as T
import Glassbox.Ui
import Glassbox.Editor
import Glassbox.Write

// Names and operators to click. It is one stop for Tab; the arrows move within it.
Flow {
    id: keyboard

    required property string title
    required property AnswerPalette keys
    property int tabStop: 0

    signal chosen(string label)

    spacing: Theme.px(4)
    visible: buttons.count > 0 && (!Settings.projector || Settings.details)

    Accessible.role: Accessible.ToolBar
    Accessible.name: title

    function moveFocus(step: int): void {
        const next = (tabStop + step + buttons.count) % buttons.count;
        buttons.itemAt(next).forceActiveFocus(Qt.TabFocusReason);
        tabStop = next;
    }

    Repeater {
        id: buttons

        model: keyboard.keys
        onCountChanged: keyboard.tabStop = 0

        T.AbstractButton {
            id: key

            required property int index
            required property string label
            required property string spoken
            required property int kind
            readonly property color ink: [CodeColours.name, CodeColours.call, CodeColours.keyword,
                Theme.text, CodeColours.literal][kind]

            objectName: "key " + text
            implicitWidth: Math.max(Theme.px(28), Math.ceil(implicitContentWidth) + Theme.px(14))
            implicitHeight: Theme.px(28)
            text: label
            hoverEnabled: true
            focusPolicy: activeFocus || index === keyboard.tabStop ? Qt.TabFocus : Qt.NoFocus
            onClicked: keyboard.chosen(text)

            Accessible.role: Accessible.Button
            Accessible.name: spoken
            Accessible.onPressAction: clicked()
            Keys.onLeftPressed: keyboard.moveFocus(-1)
            Keys.onRightPressed: keyboard.moveFocus(1)
            Keys.onReturnPressed: event => {
                event.accepted = !(event.modifiers & Qt.ControlModifier);
                if (event.accepted)
                    clicked();
            }

            contentItem: Text {
                text: key.text
                color: key.ink
                font.pixelSize: Theme.px(key.kind === AnswerPalette.Sign ? 16 : 14)
                font.bold: true
                textFormat: Text.PlainText
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
            background: Rectangle {
                radius: Theme.px(8)
                color: Qt.alpha(key.ink, key.down ? 0.2 : 0.09)
                border.color: key.ink
                border.width: key.hovered ? Theme.px(1) : 0

                FocusRing {
                    visible: key.visualFocus
                }
            }
        }
    }
}
