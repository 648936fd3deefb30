import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

// Asks for a name, or whether to give up a living pet. It takes the place of the keys.
Card {
    id: card

    required property PetModel game

    readonly property bool naming: game.question === PetModel.Name

    function accept(): void {
        if (naming)
            game.rename(field.text);
        else
            game.newPet();
    }

    function takeFocus(): void {
        field.text = game.name;
        field.selectAll();
        if (naming)
            field.forceActiveFocus(Qt.TabFocusReason);
        else
            cancel.forceActiveFocus(Qt.TabFocusReason);
        Announcer.say(heading.text);
    }

    Accessible.role: Accessible.Dialog
    Accessible.name: heading.text
    Keys.onEscapePressed: game.question = PetModel.None

    Heading {
        id: heading

        Layout.fillWidth: true
        text: card.naming ? qsTr("What is your pet called?")
                            //: %1 is the pet's name.
                          : qsTr("Start again with a new pet? %1 will not come back.").arg(card.game.name)
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight
        spacing: Theme.smallGap

        TextField {
            id: field

            objectName: "nameField"
            Layout.fillWidth: true
            visible: card.naming
            label: qsTr("Name")
            maximumLength: card.game.longestName
            onAccepted: card.accept()
        }
        Button {
            objectName: "confirm"
            text: card.naming ? qsTr("Keep this name") : qsTr("New pet")
            primary: true
            onClicked: card.accept()
        }
        Button {
            id: cancel

            objectName: "cancel"
            text: qsTr("Cancel")
            onClicked: card.game.question = PetModel.None
        }
    }
}
