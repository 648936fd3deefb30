import QtQuick
import QtQuick.Layouts
import Glassbox.Homework
import Glassbox.Ui

// The button, a field for a pupil who has no name yet, and where the file went.
Card {
    id: card

    required property HandInModel handIn
    property bool wanted // It is the page's next action.
    property bool asksName: wanted

    readonly property bool nameless: handIn.pupilName === ""
    readonly property string outcome: handIn.writtenTo ? qsTr("Handed in! Give this file to your teacher: %1").arg(handIn.writtenTo)
                                                       : handIn.problem

    function takeFocus(): void {
        if (name.visible)
            name.forceActiveFocus();
        else
            button.forceActiveFocus();
    }

    onOutcomeChanged: {
        if (outcome)
            Announcer.say(outcome);
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("All your answers go into one file for your teacher. You can hand in again later.")
    }
    Label {
        id: question

        Layout.fillWidth: true
        visible: name.visible
        text: qsTr("What is your name?")
        font.bold: true
    }
    TextField {
        id: name

        objectName: "handInName"
        Layout.fillWidth: true
        visible: card.nameless && card.asksName
        label: question.text
        onAccepted: button.press()
    }
    Label {
        objectName: "handInAs"
        Layout.fillWidth: true
        visible: !card.nameless
        //: %1 is a pupil's name.
        text: qsTr("Name: %1").arg(card.handIn.pupilName)
        font.bold: true
    }
    Button {
        id: button

        objectName: "handIn"
        Layout.fillWidth: true
        text: qsTr("Hand in")
        iconName: "hand-in"
        primary: card.wanted && !card.handIn.writtenTo
        onClicked: {
            if (card.nameless && !name.visible)
                card.asksName = true;
            else
                card.handIn.handIn(name.text);
            card.takeFocus();
        }
    }
    Notice {
        objectName: "handedIn"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.outcome
        tone: card.handIn.writtenTo ? Notice.Good : Notice.Bad
    }
}
