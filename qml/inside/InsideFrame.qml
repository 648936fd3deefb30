import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// A whole Look inside page. A game gives it a scene, its inputs, and any tabs to put beside the
// trace table; any other program has a ConsolePane for its scene. At first it shows only the scene,
// the listing and one sentence, and on the Projector the variables too. In a narrow window the
// parts are stacked, and scroll.
FocusScope {
    id: frame

    required property Inspector inspector
    property alias scene: stage.data           // Fill it with `anchors.fill: parent`.
    property alias inputs: inputColumn.data    // A column.
    property alias banner: bannerColumn.data   // A column, above the listing.
    property alias tabs: tabCard.tabs          // InsideTab items.
    property alias currentTab: tabCard.current // The trace table comes after the game's tabs.
    property int sceneHeight: Theme.px(200)    // It gets a share of any room that is left, too.
    property alias fragmentName: listing.fragmentName
    property alias offersConsole: tabCard.offersConsole

    readonly property bool detailed: Settings.details && !Settings.projector
    readonly property bool offersPredict: detailed || Settings.projector
    readonly property bool editing: inspector.editor.editing
    readonly property bool narrow: width < Theme.px(780)
    readonly property real spareHeight: height - Theme.px(650)

    focus: true
    onOffersPredictChanged: Qt.callLater(stopHiddenPredicting)
    onEditingChanged: {
        if (!editing)
            releaseFocus();
    }

    Keys.onPressed: event => event.accepted = whole.turnPage(event.key)

    ScrollArea {
        id: whole

        objectName: "insideScroll"
        anchors.fill: parent
        anchors.bottomMargin: (Settings.projector ? foot.height : transport.height) + Theme.gap
        sidePadding: Theme.gap

        GridLayout {
            Layout.fillHeight: true
            columns: frame.narrow ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.px(8)

            ColumnLayout {
                Layout.preferredWidth: 2
                Layout.fillHeight: !frame.detailed && !frame.narrow
                spacing: Theme.px(8)

                Item {
                    id: stage

                    Layout.fillWidth: true
                    Layout.preferredHeight: frame.sceneHeight + Math.max(-Theme.px(40), frame.spareHeight / 2)
                    Layout.fillHeight: !frame.detailed
                    visible: !tabCard.enlarged || !frame.detailed
                }
                ColumnLayout {
                    id: inputColumn

                    Layout.fillWidth: true
                    Layout.fillHeight: false
                    spacing: Theme.smallGap
                }
            }
            ColumnLayout {
                Layout.preferredWidth: Settings.projector ? 3 : 2
                Layout.rowSpan: frame.narrow || !frame.detailed ? 1 : 2
                // A tall tab may make the page scroll, but must not push the sentence out of sight.
                Layout.maximumHeight: Math.max(implicitHeight, whole.height - 2 * whole.padding)
                Layout.alignment: Qt.AlignTop
                spacing: Theme.px(8)

                ColumnLayout {
                    id: bannerColumn

                    Layout.fillHeight: false
                    visible: children.length > 0
                    spacing: Theme.smallGap
                }
                ChangedBar {
                    Layout.fillWidth: true
                    visible: frame.inspector.origin === Inspector.Changed && !frame.editing
                    inspector: frame.inspector
                }
                Loader {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: frame.narrow ? whole.height - Theme.px(40) : Theme.px(360)
                    active: frame.editing
                    visible: active
                    sourceComponent: ChangePanel {
                        editor: frame.inspector.editor
                    }
                }
                ListingPanel {
                    id: listing

                    visible: !frame.editing
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: Math.max(Theme.px(Settings.projector ? 130 : 240), frame.narrow ? whole.height - Theme.px(150) : 0)
                    inspector: frame.inspector
                }
                Narration {
                    id: narration

                    Layout.fillWidth: true
                    visible: !frame.editing
                    inspector: frame.inspector
                    onFinished: frame.releaseFocus()
                }
            }
            TabCard {
                id: tabCard

                Layout.preferredWidth: 2
                Layout.fillWidth: true
                Layout.fillHeight: true
                inspector: frame.inspector
                visible: frame.detailed
                offersConsole: frame.inspector.origin !== Inspector.Game
            }
        }
    }
    Transport {
        id: transport

        x: Theme.gap
        y: frame.height - height - Theme.px(8)
        width: frame.width - 2 * Theme.gap
        visible: !Settings.projector
        inspector: frame.inspector
        compact: frame.narrow
        enabled: !frame.editing
    }
    Loader {
        id: foot

        x: transport.x
        y: frame.height - height - Theme.px(8)
        width: transport.width
        active: Settings.projector
        enabled: transport.enabled
        sourceComponent: ProjectorFoot {
            inspector: frame.inspector
            offersNotations: frame.inspector.hasNotations && !frame.fragmentName && !frame.narrow
        }
    }
    Connections {
        target: frame.inspector.player
        enabled: frame.narrow

        function onSteered(): void {
            whole.reveal(narration);
        }
    }
    Item {
        id: nowhere

        Accessible.ignored: true
    }

    function stopHiddenPredicting(): void {
        if (!offersPredict)
            inspector.player.predicting = false;
    }

    // Takes the keyboard from a field or a button, so that the keys of the page work again.
    function releaseFocus(): void {
        nowhere.forceActiveFocus();
    }
}
