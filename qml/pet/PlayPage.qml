import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

GamePage {
    id: page

    required property PetModel game

    readonly property bool living: game.phase === PetModel.Living
    readonly property bool over: game.phase === PetModel.Over
    readonly property bool asking: game.question !== PetModel.None

    minimumSceneHeight: Theme.px(290)

    Connections {
        target: page.game.pet

        function onHappened(what: string): void {
            Sound.play(({feed: "feed", nap: "nap", use_potion: "potion", buy_food: "buy", buy_potion: "buy", refused: "refused"})[what] ?? "");
        }
    }

    // The first click begins the game wherever it falls.
    MouseArea {
        parent: page
        anchors.fill: parent
        z: -1
        enabled: page.game.phase === PetModel.Waiting
        onClicked: page.game.resume()
    }

    scene: ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(8)

        RowLayout {
            spacing: Theme.px(8)

            Room {
                objectName: "room"
                Layout.fillWidth: true
                Layout.fillHeight: true
                pet: page.game.pet
                decorated: true
                closeUp: width < Theme.px(260)

                MouseArea {
                    anchors.fill: parent
                    onClicked: page.game.resume()
                }
            }
            // In a narrow window the panel is out of sight, so the stats move in beside the pet.
            Loader {
                Layout.preferredWidth: Theme.px(330)
                Layout.fillHeight: true
                active: page.narrow && page.width > 0
                visible: active
                sourceComponent: StatsCard {
                    pet: page.game.pet
                    lacking: page.game.lacking
                    compact: true
                }
            }
        }
        Notice {
            objectName: "message"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(Theme.px(48), implicitHeight - 2 * padding) // Two lines.
            visible: !page.over && !page.asking
            text: page.game.message
            tone: {
                if (page.game.lacking.length > 0 || page.living && page.game.pet.mood === "starving")
                    return Notice.Bad;
                return page.living && page.game.pet.mood === "content" ? Notice.Good : Notice.Hint;
            }
        }
        ActionBar {
            Layout.fillHeight: false
            visible: !page.over && !page.asking
            pet: page.game.pet
            small: page.narrow
            onChosen: action => page.game.act(action)
        }
        Loader {
            Layout.fillWidth: true
            active: page.over
            visible: active
            sourceComponent: GameOver {
                game: page.game
            }
        }
        Loader {
            Layout.fillWidth: true
            active: page.asking
            visible: active
            sourceComponent: PetQuestion {
                game: page.game
                Component.onCompleted: Qt.callLater(takeFocus)
            }
        }
    }

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.smallGap

        ColumnLayout {
            spacing: 0

            Heading {
                objectName: "name"
                Layout.fillWidth: true
                text: page.game.name
                font.pixelSize: Theme.titleFont
            }
            Label {
                objectName: "age"
                Layout.fillWidth: true
                //: %1 is a number of updates, such as "12 updates".
                text: (page.game.saved ? qsTr("Age: %1") : qsTr("Age: %1 (not saved)")).arg(page.game.age)
                color: Theme.muted
            }
        }
        Button {
            objectName: "rename"
            visible: !page.game.classic
            enabled: !page.over && !page.asking
            text: qsTr("Change the name")
            iconName: "pencil"
            iconOnly: true
            onClicked: page.game.question = PetModel.Name
        }
    }
    StatsCard {
        Layout.fillWidth: true
        visible: !page.narrow
        pet: page.game.pet
        lacking: page.game.lacking
    }
    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: !Settings.projector

        LifeChart {
            pet: page.game.pet
        }
    }
    RowLayout {
        Layout.fillHeight: false
        visible: !page.game.classic && !page.over
        enabled: !page.asking
        spacing: Theme.smallGap

        Button {
            objectName: "pause"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            text: page.living ? qsTr("Pause") : page.game.phase === PetModel.Paused ? qsTr("Go on") : qsTr("Begin")
            iconName: page.living ? "pause" : "play"
            key: qsTr("Space")
            primary: !page.living
            onClicked: page.game.togglePause()
        }
        Button {
            objectName: "newPet"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            text: qsTr("New pet")
            key: "N"
            onClicked: page.game.requestNewPet()
        }
    }
    Loader {
        Layout.fillWidth: true
        active: page.game.records.length > 0 && !Settings.projector
        visible: active
        sourceComponent: LongestLives {
            lives: page.game.records
        }
    }
    Item {
        Layout.fillHeight: true
        visible: Settings.projector
    }
}
