import QtQuick
import Glassbox.Ui

// A notice with buttons at its end.
Notice {
    id: notice

    default property alias buttons: row.data

    padding: Theme.px(14)
    rightPadding: row.width + 2 * Theme.smallGap

    data: Row {
        id: row

        x: notice.width - width - Theme.smallGap
        y: (notice.height - height) / 2
        spacing: Theme.px(4)
    }
}
