import QtQuick
import Glassbox.Classroom
import Glassbox.Ui

// The teacher's tabs, over the page of the one that is open.
FocusScope {
    id: desk

    required property DeskModel tool

    focus: true
    Component.onCompleted: show()

    function show(): void {
        if (page.source.toString() !== tool.tabPage.toString())
            page.setSource(tool.tabPage, { tool: tool.tab });
    }

    Connections {
        target: desk.tool

        function onTabChanged(): void {
            desk.show();
            page.forceActiveFocus();
        }
    }
    Choice {
        id: tabs

        objectName: "deskTab"
        x: Theme.gap
        width: Math.min(implicitWidth, desk.width - 2 * x)
        label: qsTr("Classroom")
        options: desk.tool.titles
        icons: desk.tool.icons
        optionRole: Accessible.PageTab
        optionFocusPolicy: Qt.TabFocus
        currentIndex: desk.tool.current
        onChosen: index => desk.tool.current = index
    }
    Loader {
        id: page

        anchors.fill: parent
        anchors.topMargin: tabs.height + Theme.smallGap
        focus: true
    }
}
