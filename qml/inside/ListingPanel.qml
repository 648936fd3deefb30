import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// The notations, the lines, and the variables on a shelf below them.
Card {
    id: panel

    required property Inspector inspector

    property string fragmentName // Of code that is no whole program, in place of its notation.

    readonly property InsideNarrator narrator: inspector.narrator
    readonly property bool detailed: Settings.details

    color: ListingColours.ground
    padding: Theme.px(8)
    spacing: Theme.smallGap

    RowLayout {
        Layout.fillHeight: false
        visible: !Settings.projector
        spacing: Theme.smallGap

        NotationChoice {
            Layout.fillWidth: true
            visible: panel.inspector.hasNotations && panel.detailed && !panel.fragmentName
            inspector: panel.inspector
        }
        Label {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.smallGap
            visible: !panel.inspector.hasNotations || !panel.detailed || panel.fragmentName !== ""
            text: panel.fragmentName || [qsTr("Pseudocode"), "Python", "C"][panel.inspector.notation]
            color: ListingColours.muted
            font.bold: true
        }
        ToolButton {
            objectName: "changeListing"
            visible: panel.inspector.origin !== Inspector.Learner
            quiet: false
            iconOnly: panel.detailed
            text: qsTr("Change it")
            iconName: "pencil"
            onClicked: panel.inspector.editor.begin()
        }
        ToolButton {
            objectName: "copyListing"
            visible: panel.detailed
            quiet: false
            text: qsTr("Copy the listing")
            iconName: "copy"
            onClicked: panel.inspector.exporter.copyListing()
        }
        ToolButton {
            objectName: "saveProgram"
            visible: panel.detailed && !panel.fragmentName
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
    Label {
        objectName: "calls"
        Layout.fillWidth: true
        Layout.leftMargin: Theme.smallGap
        visible: panel.narrator.calls.length > 0
        //: %1 is a chain of calls that have not returned, such as "f(3) › f(2)".
        text: qsTr("Calls: %1").arg(Array.from(panel.narrator.calls).join(" › "))
        color: ListingColours.muted
        font.pixelSize: Theme.codePx(13)
    }
    VariableShelf {
        Layout.fillWidth: true
        visible: !Settings.projector && (panel.detailed || panel.inspector.origin === Inspector.Learner)
        variables: panel.narrator.variables
    }
}
