import QtQuick

// A sheet of paper. Its children form a column.
Item {
    id: card

    property int padding: Theme.gap
    property alias spacing: column.spacing
    property alias color: sheet.color
    default property alias content: column.data

    implicitWidth: column.implicitWidth + 2 * padding
    implicitHeight: column.implicitHeight + 2 * padding + Theme.px(3)

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: Theme.px(3)
        radius: Theme.radius
        color: Theme.shadow
    }
    Rectangle {
        id: sheet

        anchors.fill: parent
        anchors.bottomMargin: Theme.px(3)
        radius: Theme.radius
        color: Theme.surface
    }
    OuterColumn {
        id: column

        anchors.fill: sheet
        anchors.margins: card.padding
        spacing: Theme.px(8)
    }
}
