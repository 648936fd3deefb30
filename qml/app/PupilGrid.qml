import QtQuick
import Glassbox.App
import Glassbox.Ui

// A tile for each pupil, and one that adds another. It is one stop for Tab; the arrows move in it.
// It is no GridLayout, which in Qt 6.4 crashes if it is resized just after losing a child.
Grid {
    id: grid

    property list<pupilSummary> pupils
    property real room
    property bool large
    property bool editing
    property int current

    readonly property int tileCount: pupils.length + 1
    readonly property int mostColumns: Math.max(1, Math.floor((room + columnSpacing) / (Theme.px(large ? 176 : 190) + columnSpacing)))

    signal chosen(int index)
    signal addWanted

    // Large tiles fill their rows evenly.
    columns: large ? Math.ceil(tileCount / Math.ceil(tileCount / mostColumns)) : mostColumns
    columnSpacing: Theme.px(large ? 16 : 7)
    rowSpacing: Theme.px(large ? 16 : 7)
    onColumnsChanged: Qt.callLater(evenRows)

    // Not a binding: a tile is first measured when it is asked, which QML would take for a loop.
    function evenRows(): void {
        const all = Array.from({length: tiles.count}, (_, index) => tiles.itemAt(index));
        while (all.length > 0) {
            const row = all.splice(0, columns);
            const tallest = Math.max(...row.map(tile => tile.implicitHeight));
            row.forEach(tile => tile.height = tallest);
        }
    }

    function focusTile(index: int): void {
        if (index >= 0 && index < tileCount)
            tiles.itemAt(index).forceActiveFocus(Qt.TabFocusReason);
    }

    Keys.onLeftPressed: focusTile(current - 1)
    Keys.onRightPressed: focusTile(current + 1)
    Keys.onUpPressed: focusTile(current - columns)
    Keys.onDownPressed: focusTile(Math.min(current + columns, tileCount - 1))

    Repeater {
        id: tiles

        model: grid.tileCount

        PupilTile {
            required property int index
            readonly property bool adds: index >= grid.pupils.length

            objectName: adds ? "addPupil" : "pupil" + index
            text: adds ? qsTr("Add a pupil") : grid.pupils[index]?.label ?? ""
            iconName: "plus"
            face: adds ? -1 : grid.pupils[index]?.picture ?? 0
            large: grid.large
            playing: !adds && grid.pupils[index]?.folder === Pupils.playing.folder
            editable: grid.editing && !adds
            activeFocusOnTab: activeFocus || index === Math.min(grid.current, grid.tileCount - 1)
            onImplicitHeightChanged: Qt.callLater(grid.evenRows)
            onActiveFocusChanged: {
                if (activeFocus)
                    grid.current = index;
            }
            onClicked: adds ? grid.addWanted() : grid.chosen(index)
        }
    }
}
