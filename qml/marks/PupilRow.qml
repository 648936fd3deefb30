import QtQuick
import Glassbox.Ui

// A pupil's name, total and marks. The marks appear when the whole row is marked.
Item {
    id: row

    required property int index
    required property string label
    required property list<int> standings
    required property int solved
    required property bool marked

    property int nameWidth
    property int cellsX
    property int cellWidth
    property int first
    property int count
    property bool lit
    property int focusedColumn

    Rectangle {
        width: row.cellsX + row.count * row.cellWidth
        height: row.height
        visible: row.lit
        radius: Theme.px(6)
        color: Theme.accentSoft
    }
    OneLine {
        objectName: "pupil" + row.index
        x: Theme.smallGap
        width: row.nameWidth - x
        height: row.height
        whole: row.label
        keepsEnd: true
        color: row.marked ? Theme.text : Theme.muted
        font.pixelSize: Theme.px(14)
        font.bold: row.lit

        Accessible.role: Accessible.RowHeader
    }
    OneLine {
        objectName: "solved" + row.index
        x: row.nameWidth
        width: row.cellsX - x - Theme.smallGap
        height: row.height
        whole: row.marked ? Format.digits(row.solved) : "…"
        font.bold: true
        horizontalAlignment: Text.AlignRight
    }
    Repeater {
        model: row.marked ? row.count : 0

        MarkSign {
            required property int index

            objectName: "cell" + row.index + "," + (row.first + index)
            x: row.cellsX + index * row.cellWidth + Theme.px(1)
            y: Theme.px(1)
            width: row.cellWidth - 2 * y
            height: row.height - 2 * y
            standing: row.standings[row.first + index] ?? 0
        }
    }
    Rectangle {
        x: row.cellsX + (row.focusedColumn - row.first) * row.cellWidth
        width: row.cellWidth
        height: row.height
        visible: row.focusedColumn >= row.first && row.focusedColumn < row.first + row.count
        radius: Theme.px(7)
        color: "transparent"
        border.color: Theme.text
        border.width: Theme.px(2)
    }
}
