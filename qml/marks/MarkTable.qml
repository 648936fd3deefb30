import QtQuick
import QtQuick.Templates as T
import Glassbox.Marks
import Glassbox.Ui

// Pupils by tasks. The names, the titles and the totals stay put, and the rest moves by whole
// columns, so only the cells that show are made.
Rectangle {
    id: table

    required property MarkGrid grid
    property int firstColumn
    property point hovered: Qt.point(-1, -1) // Column and row.

    readonly property int inset: Theme.px(8)
    readonly property int columnCount: grid.columns.length
    readonly property int nameWidth: Math.min(Theme.px(170), width * 0.28)
    readonly property int totalWidth: Theme.px(40)
    readonly property int cellsX: nameWidth + totalWidth
    readonly property int room: width - 2 * inset - cellsX - Theme.px(10)
    readonly property int shownColumns: Math.max(0, Math.min(columnCount, Math.floor(room / Theme.px(25))))
    readonly property int cellWidth: Math.min(Theme.px(150), room / Math.max(1, shownColumns))
    readonly property int rowHeight: Theme.px(25)
    readonly property int frameHeight: 2 * inset + head.height + rowHeight + (across.visible ? across.height : 0)
    readonly property int wholeHeight: frameHeight + grid.pupilCount * rowHeight
    readonly property string advice: qsTr("Open a cell to see the answer, or a task's title to see the commonest mistakes.")
    readonly property bool showsAdvice: corner.implicitHeight <= head.height - rowHeight
    readonly property string pointedAt: {
        grid.columns; // It changes with each row that is marked, and with the language.
        return hovered.x >= 0 ? grid.describe(hovered.y, hovered.x) : grid.describe(grid.row, grid.column);
    }

    signal opened(int row, int column)

    objectName: "markTable"
    implicitHeight: Math.min(wholeHeight, frameHeight + 4 * rowHeight)
    radius: Theme.radius
    color: Theme.surface
    border.color: activeFocus ? Theme.accent : Theme.line
    activeFocusOnTab: true
    onShownColumnsChanged: Qt.callLater(follow)
    Component.onCompleted: Qt.callLater(follow)

    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Marks")
    Accessible.description: pointedAt
    Keys.onPressed: event => event.accepted = !(event.modifiers & Qt.ControlModifier) && takeKey(event.key)

    function takeKey(key: int): bool {
        const page = Math.max(1, Math.floor(rows.height / rowHeight) - 1);
        switch (key) {
        case Qt.Key_Left: return move(0, -1);
        case Qt.Key_Right: return move(0, 1);
        case Qt.Key_Up: return move(-1, 0);
        case Qt.Key_Down: return move(1, 0);
        case Qt.Key_PageUp: return move(-page, 0);
        case Qt.Key_PageDown: return move(page, 0);
        case Qt.Key_Home: return move(0, -columnCount);
        case Qt.Key_End: return move(0, columnCount);
        case Qt.Key_Return:
        case Qt.Key_Enter:
        case Qt.Key_Space:
            opened(grid.row, grid.column);
            return true;
        }
        return false;
    }

    function move(down: int, right: int): bool {
        hovered = Qt.point(-1, -1);
        grid.moveTo(grid.row + down, grid.column + right);
        follow();
        Announcer.say(pointedAt);
        return true;
    }

    function follow(): void {
        slideTo(Math.min(grid.column, Math.max(firstColumn, grid.column - shownColumns + 1)));
        rows.positionViewAtIndex(Math.max(0, grid.row), ListView.Contain);
    }

    function slideTo(column: int): void {
        firstColumn = Math.max(0, Math.min(column, columnCount - shownColumns));
    }

    // Of a point in the table; the column is -1 outside the cells and the titles.
    function cellAt(x: real, y: real): point {
        const place = Math.floor((x - inset - cellsX) / cellWidth);
        const row = y < rows.y ? -1 : Math.floor((y - rows.y + rows.contentY - rows.originY) / rowHeight);
        const isCell = place >= 0 && place < shownColumns && y < rows.y + rows.height && row < grid.pupilCount;
        return Qt.point(isCell ? firstColumn + place : -1, row);
    }

    // The column that the keys or the pointer are at.
    Rectangle {
        readonly property int place: (table.hovered.x >= 0 ? table.hovered.x : table.grid.column) - table.firstColumn

        x: table.inset + table.cellsX + place * table.cellWidth
        y: head.y + head.bandHeight
        width: table.cellWidth
        height: totals.y + totals.height - y
        visible: place >= 0 && place < table.shownColumns
        radius: Theme.px(6)
        color: Theme.accentSoft

        Rectangle {
            width: parent.width
            height: head.height - head.bandHeight
            visible: table.activeFocus && table.grid.row < 0 && table.hovered.x < 0
            radius: parent.radius
            color: "transparent"
            border.color: Theme.text
            border.width: Theme.px(2)
        }
    }
    TaskHeads {
        id: head

        x: table.inset + table.cellsX
        y: table.inset
        grid: table.grid
        first: table.firstColumn
        count: table.shownColumns
        cellWidth: table.cellWidth
    }
    Label {
        id: corner

        x: table.inset + Theme.smallGap
        y: table.inset
        width: table.cellsX - 2 * Theme.smallGap
        visible: table.showsAdvice
        text: table.advice
        color: Theme.muted
        font.pixelSize: Theme.px(12)
    }
    OneLine {
        x: table.inset + Theme.smallGap
        y: rows.y - height
        width: table.cellsX - 2 * Theme.smallGap
        height: table.rowHeight
        whole: qsTr("Solved")
        color: Theme.muted
        horizontalAlignment: Text.AlignRight
    }
    ListView {
        id: rows

        x: table.inset
        y: head.y + head.height
        width: table.width - 2 * table.inset
        height: table.height - table.frameHeight
        model: table.grid
        clip: true
        cacheBuffer: 0
        reuseItems: true
        currentIndex: -1
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        snapMode: ListView.SnapToItem

        T.ScrollBar.vertical: ScrollBar {}

        delegate: PupilRow {
            width: rows.width - Theme.px(10)
            height: table.rowHeight
            nameWidth: table.nameWidth
            cellsX: table.cellsX
            cellWidth: table.cellWidth
            first: table.firstColumn
            count: table.shownColumns
            lit: index === (table.hovered.x >= 0 ? table.hovered.y : table.grid.row)
            focusedColumn: table.activeFocus && index === table.grid.row ? table.grid.column : -1
        }
    }
    Item {
        id: totals

        x: table.inset
        y: rows.y + rows.height
        width: rows.width
        height: table.rowHeight

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
        OneLine {
            x: Theme.smallGap
            width: table.cellsX - x
            height: parent.height
            whole: qsTr("Solved")
            color: Theme.muted
        }
        Repeater {
            model: table.shownColumns

            OneLine {
                required property int index

                readonly property int column: table.firstColumn + index

                objectName: "total" + column
                x: table.cellsX + index * table.cellWidth
                width: table.cellWidth
                height: totals.height
                whole: table.grid.columns[column]?.marked ? Format.digits(table.grid.columns[column].solved) : "–"
                font.pixelSize: Theme.px(12)
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
    MouseArea {
        x: head.x
        width: head.width
        height: rows.y + rows.height
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onPositionChanged: mouse => table.hovered = table.cellAt(x + mouse.x, mouse.y)
        onExited: table.hovered = Qt.point(-1, -1)
        onClicked: mouse => {
            const cell = table.cellAt(x + mouse.x, mouse.y);
            table.forceActiveFocus();
            if (cell.x >= 0)
                table.opened(cell.y, cell.x);
        }
        onWheel: wheel => {
            const sideways = wheel.angleDelta.x || (wheel.modifiers & Qt.ShiftModifier ? wheel.angleDelta.y : 0);
            table.hovered = Qt.point(-1, -1);
            table.slideTo(table.firstColumn - Math.round(sideways / 40));
            wheel.accepted = Math.abs(sideways) >= Math.abs(wheel.angleDelta.y);
        }
    }
    ScrollBar {
        id: across

        objectName: "marksAcross"
        x: head.x
        y: totals.y + totals.height
        width: head.width
        height: Theme.px(12)
        orientation: Qt.Horizontal
        size: table.shownColumns / Math.max(1, table.columnCount)
        onPositionChanged: {
            if (pressed)
                table.slideTo(Math.round(position * table.columnCount));
        }

        Binding on position {
            when: !across.pressed
            value: table.firstColumn / Math.max(1, table.columnCount)
            restoreMode: Binding.RestoreNone
        }
    }
}
