import QtQuick
import Glassbox.App
import Glassbox.Ui

// Home, the three views, sound, help and settings; on the Projector, the way out in their place.
// A click here leaves the focus in the game.
Item {
    id: bar

    property string title

    readonly property bool covered: Shell.sheet !== Shell.None
    readonly property bool atHome: Shell.current < 0
    readonly property bool compact: width < Theme.px(680)
    readonly property bool hasPupil: Pupils.playing.folder !== ""
    readonly property bool branded: atHome && (!covered || !hasPupil)

    implicitHeight: Theme.px(Settings.projector ? 48 : 58)

    component BarButton: Button {
        anchors.verticalCenter: parent.verticalCenter
        iconOnly: true
        quiet: true
        focusPolicy: Qt.TabFocus
    }

    BarButton {
        id: leave

        objectName: bar.covered ? "back" : "home"
        x: Theme.gap
        visible: !bar.branded
        text: bar.covered ? qsTr("Back") : qsTr("Home")
        iconName: bar.covered ? "back" : "home"
        key: bar.covered ? "Esc" : "Ctrl+H"
        iconOnly: !bar.covered
        quiet: false
        primary: bar.covered
        onClicked: {
            if (bar.covered)
                Shell.sheet = Shell.None;
            else
                Shell.goHome();
        }
    }
    Row {
        id: brand

        x: Theme.px(16)
        height: bar.height
        visible: bar.branded
        spacing: Theme.gap

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(44)
            height: width
            source: "qrc:/art/app/glassbox.svg"
        }
        Heading {
            id: appName

            objectName: "appName"
            anchors.verticalCenter: parent.verticalCenter
            text: "Glassbox"
            font.pixelSize: Theme.titleFont
        }
        Label {
            objectName: "motto"
            anchors.verticalCenter: parent.verticalCenter
            visible: bar.width > Theme.px(900) && brand.x + appName.x + appName.width + implicitWidth + 2 * Theme.gap < tools.x
            leftPadding: Theme.smallGap
            text: qsTr("Play a game. Look inside it. Write your own rule.")
            color: Theme.muted
        }
    }
    Heading {
        id: name

        x: leave.x + leave.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        visible: !bar.atHome && !bar.covered && !Settings.projector && x + width + (views.active ? views.width : 0) + 2 * Theme.gap < tools.x
        text: bar.title
        color: Theme.accent
    }
    Loader {
        id: views

        x: Math.max(name.visible ? name.x + name.width + Theme.gap : 0, Math.min(Math.round((bar.width - width) / 2), tools.x - width - Theme.smallGap))
        anchors.verticalCenter: parent.verticalCenter
        active: Shell.game !== null
        visible: !bar.covered
        sourceComponent: Choice {
            objectName: "view"
            label: qsTr("View")
            options: [qsTr("Play"), qsTr("Look inside"), qsTr("Write your own")]
            icons: ["play", "lens", "pencil"]
            keys: bar.width < Theme.px(1000) && !bar.compact && !Settings.projector ? [] : ["F2", "F3", "F4"]
            iconsOnly: bar.compact || Settings.projector
            optionRole: Accessible.PageTab
            optionFocusPolicy: Qt.TabFocus
            currentIndex: Shell.game ? Shell.game.view : -1
            onChosen: index => Shell.showView(index)
        }
    }
    Row {
        id: tools

        readonly property bool offersAll: bar.hasPupil && !Settings.projector

        x: bar.width - width - Theme.gap
        height: bar.height
        spacing: Theme.px(2)

        Repeater {
            model: bar.atHome && !bar.covered && tools.offersAll ? Shell.activities.length : 0

            Loader {
                id: slot

                required property int index
                readonly property activitySummary tool: Shell.activities[index]

                anchors.verticalCenter: parent?.verticalCenter
                active: tool.forTeachers
                visible: active
                sourceComponent: Button {
                    objectName: slot.tool.name + "Card"
                    text: slot.tool.title
                    iconName: slot.tool.name
                    iconOnly: bar.width < Theme.px(900)
                    quiet: true
                    font.bold: false
                    focusPolicy: Qt.TabFocus
                    onClicked: Shell.open(slot.index)

                    Accessible.description: slot.tool.tagline
                }
            }
        }
        Loader {
            anchors.verticalCenter: parent.verticalCenter
            active: bar.atHome && !bar.covered && tools.offersAll
            visible: active
            sourceComponent: PupilButton {
                room: Math.min(Theme.px(190), bar.width - Theme.px(450))
            }
        }
        BarButton {
            objectName: "projector"
            visible: Settings.projector || (!bar.atHome && !bar.covered && bar.width > Theme.px(760))
            text: Settings.projector ? qsTr("Projector off") : qsTr("Projector")
            iconName: Settings.projector ? "cross" : "projector"
            key: "F6"
            iconOnly: !Settings.projector
            quiet: iconOnly
            onClicked: Settings.projector = !Settings.projector
        }
        BarButton {
            objectName: "sound"
            visible: tools.offersAll
            text: !Settings.sound ? qsTr("Switch sound on")
                                  : Sound.hasDevice ? qsTr("Switch sound off") : qsTr("This computer cannot play sound")
            iconName: !Settings.sound ? "sound-off" : Sound.hasDevice ? "sound-on" : "warning"
            key: "Ctrl+M"
            onClicked: {
                Settings.sound = !Settings.sound;
                Sound.play("sneak");
            }
        }
        BarButton {
            objectName: "help"
            visible: tools.offersAll
            text: qsTr("How to play")
            iconName: "help"
            key: "F1"
            primary: Shell.sheet === Shell.HowToPlay
            onClicked: Shell.sheet = primary ? Shell.None : Shell.HowToPlay
        }
        BarButton {
            objectName: "settings"
            visible: tools.offersAll
            text: qsTr("Settings")
            iconName: "settings"
            key: "Ctrl+,"
            primary: Shell.sheet === Shell.Preferences
            onClicked: Shell.sheet = primary ? Shell.None : Shell.Preferences
        }
    }
}
