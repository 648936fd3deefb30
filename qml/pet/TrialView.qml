import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui
import Glassbox.Write

TrialFrame {
    id: page

    readonly property PetTrial petTrial: trial as PetTrial

    sceneHeight: Theme.px(160)
    scene: Item {
        anchors.fill: parent

        Room {
            objectName: "room"
            anchors.fill: parent
            pet: page.petTrial.pet
        }
        ColumnLayout {
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Theme.px(8)
            spacing: Theme.smallGap

            Button {
                objectName: "startAsNew"
                Layout.fillWidth: true
                text: qsTr("New pet")
                focusPolicy: Qt.TabFocus
                onClicked: page.petTrial.startAsNew()
            }
            Button {
                objectName: "startInTrouble"
                Layout.fillWidth: true
                //: Stats at which the pet is about to starve.
                text: qsTr("In trouble")
                focusPolicy: Qt.TabFocus
                onClicked: page.petTrial.startInTrouble()
            }
        }
    }
    inputs: ActionBar {
        Layout.fillHeight: false
        pet: page.petTrial.pet
        small: true
        fades: false // What a key needs may be the learner's to say.
        onChosen: action => page.petTrial.act(action)
    }
}
