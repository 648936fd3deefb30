import QtQuick
import QtQuick.Layouts
import Glassbox.Editor
import Glassbox.Inside
import Glassbox.Ui

// The listing as text to change, in the place of the listing.
Card {
    id: panel

    required property ListingEditor editor

    padding: Theme.px(8)
    spacing: Theme.smallGap
    Component.onCompleted: code.takeFocus()

    Keys.onPressed: event => {
        event.accepted = (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
                         && (event.modifiers & Qt.ControlModifier) !== 0;
        if (event.accepted)
            editor.apply();
    }

    Label {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.smallGap
        text: qsTr("Change a number, or swap two rules. Then play the game that results.")
    }
    CodeEditor {
        id: code

        Layout.fillWidth: true
        Layout.fillHeight: true
        fieldName: "changedCode"
        fontSize: Theme.px(Settings.projector ? 21 : 17)
        label: qsTr("Your changed rules")
        text: panel.editor.text
        notation: panel.editor.notation
        problem: panel.editor.problem
        problemStart: panel.editor.problemStart
        problemEnd: panel.editor.problemEnd
        onEdited: panel.editor.text = text
        onProblemChanged: {
            if (problem === "")
                return;
            Announcer.say(problem);
            takeFocus();
            select(panel.editor.problemStart, panel.editor.problemStart);
        }
    }
    Notice {
        objectName: "changeProblem"
        Layout.fillWidth: true
        visible: text !== ""
        text: panel.editor.problem
        tone: Notice.Bad
    }
    Flow {
        id: buttons

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.smallGap

        Button {
            objectName: "applyChange"
            width: Math.min(implicitWidth, buttons.width)
            text: qsTr("Play it")
            key: "Ctrl+Enter"
            iconName: "play"
            primary: true
            onClicked: panel.editor.apply()
        }
        Button {
            objectName: "cancelChange"
            text: qsTr("Not now")
            quiet: true
            onClicked: panel.editor.cancel()
        }
        // Not at the top, where the second click of a double click on the pencil would land.
        Button {
            objectName: "dropChange"
            enabled: panel.editor.edited
            text: qsTr("Reset")
            quiet: true
            onClicked: panel.editor.reset()
        }
    }
}
