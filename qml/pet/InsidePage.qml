import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Pet
import Glassbox.Ui

InsideFrame {
    id: page

    required property PetModel game

    readonly property PetInside inside: game.inside

    inspector: inside.inspector
    sceneHeight: Theme.px(inside.caredUntil > 0 ? 140 : 200)
    currentTab: 1

    scene: Room {
        objectName: "room"
        anchors.fill: parent
        pet: page.inside.pet
    }
    inputs: [
        ActionBar {
            Layout.fillHeight: false
            pet: page.inside.pet
            small: true
            fades: !page.inspector.player.predicting // It would give the answer away.
            onChosen: action => page.inside.act(action)
        },
        Notice {
            objectName: "replayNote"
            Layout.fillWidth: true
            padding: Theme.smallGap
            visible: page.inside.caredUntil > 0
            tone: Notice.Hint
            text: qsTr("This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.").arg(Format.number(page.inside.caredUntil))
        }
    ]
    tabs: [
        InsideTab {
            title: qsTr("Starting stats")
            minimumHeight: Theme.px(190)

            StartTab {
                inside: page.inside
                onEntered: page.releaseFocus()
            }
        }
    ]
}
