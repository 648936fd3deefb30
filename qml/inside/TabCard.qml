import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// The game's own tabs, then the trace table.
Card {
    id: card

    required property Inspector inspector
    property list<InsideTab> tabs
    property int current
    property bool enlarged

    readonly property bool showsTable: current >= tabs.length
    readonly property var titles: {
        const all = [];
        for (let i = 0; i < tabs.length; ++i)
            all.push(tabs[i].title);
        return all.concat([qsTr("Trace table")]);
    }

    padding: Theme.px(8)
    spacing: Theme.px(4)

    RowLayout {
        Layout.fillHeight: false
        spacing: 0

        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.smallGap
            visible: card.tabs.length === 0
            text: card.titles[0]
            font.pixelSize: Theme.bodyFont
        }
        Choice {
            objectName: "insideTab"
            Layout.fillWidth: true
            visible: card.tabs.length > 0
            label: qsTr("Ways to see it")
            optionRole: Accessible.PageTab
            optionFocusPolicy: Qt.TabFocus
            options: card.titles
            currentIndex: card.current
            onChosen: index => card.current = index
        }
        ToolButton {
            objectName: "saveTable"
            visible: card.showsTable
            text: qsTr("Save the table for a spreadsheet")
            iconName: "save"
            onClicked: card.inspector.exporter.saveTable()
        }
        ToolButton {
            objectName: "enlargeTab"
            text: card.enlarged ? qsTr("Show the scene again") : qsTr("Make this larger")
            iconName: card.enlarged ? "down" : "up"
            onClicked: card.enlarged = !card.enlarged
        }
    }
    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: Math.max(Theme.px(140), card.showsTable ? 0 : card.tabs[card.current].minimumHeight)
        sourceComponent: card.showsTable ? table : card.tabs[card.current].content
    }
    Component {
        id: table

        TraceTable {
            inspector: card.inspector
        }
    }
}
