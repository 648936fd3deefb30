import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// Step and Run; and on request the steps back, the timeline, the speed, and Predict mode.
Card {
    id: transport

    required property Inspector inspector
    property bool compact // Two rows.

    readonly property InsidePlayer player: inspector.player
    readonly property bool detailed: Settings.details
    readonly property bool roomy: width > Theme.px(detailed ? 1060 : 600)

    padding: Theme.px(compact ? 4 : 8)

    GridLayout {
        columns: transport.compact && transport.detailed ? 2 : 4
        columnSpacing: Theme.px(16)
        rowSpacing: 0

        RowLayout {
            Layout.fillWidth: transport.compact || !transport.detailed
            spacing: Theme.px(4)

            ToolButton {
                objectName: "eventBack"
                visible: transport.detailed
                text: qsTr("One event back")
                key: "Shift+←"
                iconName: "skip-back"
                quiet: false
                enabled: transport.player.canGoBack
                onClicked: transport.player.eventBack()
            }
            ToolButton {
                objectName: "lineBack"
                visible: transport.detailed
                text: qsTr("One line back")
                key: "←"
                iconName: "step-back"
                quiet: false
                enabled: transport.player.canGoBack
                onClicked: transport.player.lineBack()
            }
            Button {
                objectName: "step"
                Layout.minimumWidth: Math.max(implicitWidth, Theme.px(transport.roomy ? 168 : 100))
                visible: !transport.detailed
                //: A button: run one line.
                text: qsTr("Step", "verb")
                key: "→"
                iconName: "step-forward"
                primary: true
                focusPolicy: Qt.TabFocus
                enabled: transport.player.canGoForward
                onClicked: transport.player.lineForward()
            }
            Button {
                objectName: "run"
                Layout.minimumWidth: iconOnly ? implicitWidth : Math.max(implicitWidth, Theme.px(transport.roomy ? 168 : 120))
                text: transport.player.running ? qsTr("Pause") : qsTr("Run")
                //: The space bar.
                key: transport.roomy || iconOnly ? qsTr("Space") : ""
                iconName: transport.player.running ? "pause" : "play"
                iconOnly: transport.compact && transport.detailed
                primary: transport.detailed && !transport.player.predicting
                focusPolicy: Qt.TabFocus
                enabled: transport.player.canGoForward
                onClicked: transport.player.toggleRunning()
            }
            ToolButton {
                objectName: "lineForward"
                visible: transport.detailed
                text: qsTr("One line forward")
                key: "→"
                iconName: "step-forward"
                quiet: false
                enabled: transport.player.canGoForward
                onClicked: transport.player.lineForward()
            }
            ToolButton {
                objectName: "eventForward"
                visible: transport.detailed
                text: qsTr("One event forward")
                key: "Shift+→"
                iconName: "skip-forward"
                quiet: false
                enabled: transport.player.canGoForward
                onClicked: transport.player.eventForward()
            }
            Item {
                Layout.fillWidth: true
                visible: !transport.detailed
            }
        }
        CaptionedSlider {
            objectName: "timeline"
            visible: transport.detailed
            Layout.fillWidth: true
            Layout.row: transport.compact ? 1 : 0
            Layout.column: transport.compact ? 0 : 1
            label: qsTr("Timeline")
            caption: transport.inspector.narrator.historyStart || label
            from: transport.player.first
            to: transport.player.last
            value: transport.player.position
            onMoved: position => transport.player.seek(position)
        }
        CaptionedSlider {
            objectName: "speed"
            visible: transport.detailed
            Layout.fillWidth: transport.compact
            Layout.preferredWidth: Theme.px(transport.roomy ? 130 : 105)
            Layout.row: transport.compact ? 1 : 0
            Layout.column: transport.compact ? 1 : 2
            label: qsTr("Speed")
            caption: transport.player.playing ? qsTr("Speed: as played") : qsTr("Speed: %1×").arg(Format.decimal(transport.player.linesPerSecond, transport.player.linesPerSecond < 1 ? 1 : 0))
            to: transport.player.fastest
            value: transport.player.speed
            onMoved: speed => transport.player.speed = speed
        }
        RowLayout {
            Layout.fillWidth: false
            Layout.row: 0
            Layout.column: transport.compact ? 1 : 3
            spacing: Theme.smallGap

            PredictToggle {
                visible: transport.detailed
                player: transport.player
            }
            ToolButton {
                objectName: "details"
                text: transport.detailed ? qsTr("Show less") : qsTr("Show more")
                iconName: transport.detailed ? "minus" : "table"
                iconOnly: transport.detailed || transport.compact
                quiet: false
                onClicked: Settings.details = !Settings.details
            }
        }
    }
}
