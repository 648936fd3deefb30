import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// A button with a large picture, and a note under its name.
Button {
    id: button

    property string note
    property string status // Beside the name, with a tick or a cross.
    property bool good
    property bool keyBelow // Leaves the name the whole width.

    horizontalPadding: Theme.px(8)
    verticalPadding: Theme.px(6)
    bottomPadding: Theme.px(8)

    Accessible.description: note

    contentItem: RowLayout {
        spacing: Theme.px(8)

        Picture {
            Layout.preferredWidth: Theme.px(38)
            Layout.preferredHeight: Theme.px(38)
            source: button.picture
            opacity: button.enabled ? 1 : 0.4
        }
        GridLayout {
            columns: 4
            rowSpacing: 0
            columnSpacing: Theme.px(4)

            Label {
                Layout.fillWidth: true
                Layout.columnSpan: button.keyBelow ? 4 : 1
                text: button.text
                color: button.ink
                font.bold: true

                Accessible.ignored: true
            }
            Icon {
                visible: button.status !== ""
                name: !visible ? "" : button.good ? "check" : "cross"
                size: Theme.px(16)
                tint: button.good ? Theme.good : Theme.bad
            }
            Label {
                visible: text !== ""
                text: button.status
                color: button.good ? Theme.good : Theme.bad
                font.pixelSize: Theme.smallFont
                font.bold: true

                Accessible.ignored: true
            }
            KeyCap {
                Layout.row: button.keyBelow ? 1 : 0
                Layout.column: 3
                visible: text !== ""
                text: button.key
                ink: button.filled ? button.ink : Theme.muted
            }
            Label {
                Layout.row: 1
                Layout.column: 0
                Layout.columnSpan: button.keyBelow ? 3 : 4
                Layout.fillWidth: true
                visible: text !== ""
                text: button.note
                color: button.filled ? button.ink : Theme.muted
                font.pixelSize: Theme.smallFont

                Accessible.ignored: true
            }
        }
    }
}
