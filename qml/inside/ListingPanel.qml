import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// The glass box itself: the notations, the lines, and the variables on a shelf below them.
Card {
    id: panel

    required property Inspector inspector

    color: Glass.ground
    padding: Theme.px(8)
    spacing: Theme.smallGap

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.smallGap

        Choice {
            objectName: "notation"
            Layout.fillWidth: true
            label: qsTr("Notation")
            options: [qsTr("Pseudocode"), "Python", "C"]
            optionFocusPolicy: Qt.TabFocus
            currentIndex: panel.inspector.notation
            onChosen: index => panel.inspector.notation = index
        }
        ToolButton {
            objectName: "copyListing"
            quiet: false
            text: qsTr("Copy the listing")
            iconName: "copy"
            onClicked: panel.inspector.exporter.copyListing()
        }
        ToolButton {
            objectName: "saveProgram"
            quiet: false
            text: qsTr("Save as a whole program")
            iconName: "save"
            onClicked: panel.inspector.exporter.saveProgram()
        }
    }
    ListingView {
        Layout.fillWidth: true
        Layout.fillHeight: true
        inspector: panel.inspector
    }
    VariableShelf {
        Layout.fillWidth: true
        variables: panel.inspector.narrator.variables
    }
}
