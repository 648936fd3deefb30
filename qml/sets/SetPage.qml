import QtQuick
import QtQuick.Layouts
import Glassbox.Classroom
import Glassbox.Sets
import Glassbox.Ui

// Tasks to pick from, and beside them the set. In a narrow window they are stacked.
ScrollArea {
    id: page

    required property SetModel tool

    readonly property bool narrow: width < Theme.px(760)

    sidePadding: Theme.gap
    spacing: Theme.px(8)

    DraftBar {
        Layout.fillWidth: true
        tool: page.tool
        shelfText: qsTr("Your sets")

        Button {
            objectName: "saveSet"
            text: qsTr("Save the set")
            iconName: "save"
            primary: page.tool.picked.count > 0
            onClicked: page.tool.save()
        }
    }
    GridLayout {
        Layout.fillHeight: true
        Layout.bottomMargin: Theme.px(4)
        columns: page.narrow ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(8)

        TaskPicker {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            tool: page.tool
        }
        SetCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            tool: page.tool
        }
    }
}
