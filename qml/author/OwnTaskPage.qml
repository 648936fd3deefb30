import QtQuick
import QtQuick.Layouts
import Glassbox.Author
import Glassbox.Classroom
import Glassbox.Ui

// The words and the model solution, and beside them its cases. In a narrow window they are stacked.
ScrollArea {
    id: page

    required property OwnTaskModel tool

    readonly property bool narrow: width < Theme.px(760)

    sidePadding: Theme.gap
    spacing: Theme.px(8)

    DraftBar {
        Layout.fillWidth: true
        tool: page.tool
        shelfText: qsTr("Your tasks")

        Button {
            objectName: "tryAsPupil"
            text: qsTr("Try it as a pupil")
            iconName: "play"
            iconOnly: page.narrow
            onClicked: page.tool.tryAsPupil()
        }
        Button {
            objectName: "saveTask"
            text: qsTr("Save the task")
            iconName: "save"
            primary: page.tool.study.summary !== ""
            onClicked: page.tool.save()
        }
    }
    GridLayout {
        Layout.fillHeight: true
        Layout.bottomMargin: Theme.px(4)
        columns: page.narrow ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(8)

        SolutionCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 6
            tool: page.tool
        }
        CasesCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 5
            tool: page.tool
            scrolls: !page.narrow
        }
    }
}
