import QtQuick
import Glassbox.Marks
import Glassbox.Ui

// The titles of the tasks that show, under their sets or lessons. Narrow columns stand them on end.
Item {
    id: heads

    required property MarkGrid grid
    required property int first
    required property int count
    required property int cellWidth

    readonly property bool upright: cellWidth < Theme.px(120)
    readonly property int bandHeight: Theme.px(22)

    width: count * cellWidth
    height: bandHeight + Theme.px(upright ? 112 : 28)

    function groupAt(place: int): string {
        return grid.columns[first + place]?.group ?? "";
    }

    // How many of the columns that show are in the group that begins here; 0 if none does.
    function spanFrom(place: int): int {
        let end = place;
        while (end < count && groupAt(end) === groupAt(place))
            ++end;
        return place > 0 && groupAt(place - 1) === groupAt(place) ? 0 : end - place;
    }

    Repeater {
        model: heads.count

        Item {
            id: head

            required property int index

            readonly property int span: heads.spanFrom(index)

            objectName: "taskHead" + (heads.first + index)
            x: index * heads.cellWidth
            width: heads.cellWidth
            height: heads.height

            Rectangle {
                x: Theme.px(1)
                width: head.span * heads.cellWidth - 2 * x
                height: heads.bandHeight - Theme.px(2)
                visible: head.span > 0 && heads.groupAt(head.index) !== ""
                radius: Theme.px(6)
                color: Theme.sunken

                OneLine {
                    x: Theme.px(5)
                    width: parent.width - 2 * x
                    height: parent.height
                    visible: width > Theme.px(36)
                    whole: heads.groupAt(head.index)
                    color: Theme.muted
                    font.pixelSize: Theme.px(12)
                    font.bold: true
                }
            }
            OneLine {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: heads.bandHeight / 2
                width: (heads.upright ? heads.height - heads.bandHeight : heads.cellWidth) - Theme.px(8)
                height: Theme.px(22)
                rotation: heads.upright ? -90 : 0
                whole: heads.grid.columns[heads.first + head.index]?.title ?? ""
                font.pixelSize: Theme.px(12)
                horizontalAlignment: heads.upright ? Text.AlignLeft : Text.AlignHCenter

                Accessible.role: Accessible.ColumnHeader
            }
        }
    }
}
