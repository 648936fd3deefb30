import QtQuick
import QtQuick.Layouts

// A large scene with a side panel. In a narrow window the panel goes below, and both scroll.
FocusScope {
    id: page

    property alias scene: stage.data            // Fill it with `anchors.fill: parent`.
    default property alias panel: side.content  // A column.
    property int panelWidth: Theme.px(350)
    property int minimumSceneHeight: Theme.px(260)

    readonly property bool narrow: width < panelWidth + Theme.px(440)

    focus: true

    Keys.onPressed: event => event.accepted = whole.turnPage(event.key) || side.turnPage(event.key)

    ScrollArea {
        id: whole

        // Anchors apply only once the children are made, which would lay them out twice.
        width: page.width
        height: page.height
        padding: 0
        sidePadding: Theme.gap

        Item {
            id: parts

            readonly property real sceneHeight: page.narrow ? Math.max(page.minimumSceneHeight, page.height * 0.6)
                                                            : Math.max(page.minimumSceneHeight, page.height - Theme.gap)
            readonly property real fullWidth: page.width - 2 * Theme.gap

            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            implicitHeight: sceneHeight + Theme.gap + (page.narrow ? side.implicitHeight : 0)

            Item {
                id: stage

                width: page.narrow ? parts.fullWidth : parts.fullWidth - page.panelWidth
                height: parts.sceneHeight
            }
            ScrollArea {
                id: side

                x: page.narrow ? -padding : stage.width + Theme.gap - padding
                y: page.narrow ? stage.height + Theme.gap - padding : 0
                width: parts.fullWidth - x + Theme.gap
                height: page.narrow ? implicitHeight : stage.height + padding
            }
        }
    }
}
