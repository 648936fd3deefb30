import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// Below the code and the scene on the Projector: the variables, and the few controls of a lesson.
Column {
    id: foot

    required property Inspector inspector
    property bool offersNotations

    readonly property InsidePlayer player: inspector.player

    spacing: Theme.smallGap

    VariableShelf {
        width: foot.width
        visible: count > 0
        variables: foot.inspector.narrator.variables
    }
    RowLayout {
        width: foot.width
        spacing: Theme.px(4)

        ToolButton {
            objectName: "lineBack"
            text: qsTr("One line back")
            key: "←"
            iconName: "step-back"
            quiet: false
            enabled: foot.player.canGoBack
            onClicked: foot.player.lineBack()
        }
        Button {
            objectName: "step"
            //: A button: run one line.
            text: qsTr("Step", "verb")
            key: "→"
            iconName: "step-forward"
            primary: !foot.player.predicting
            focusPolicy: Qt.TabFocus
            enabled: foot.player.canGoForward
            onClicked: foot.player.lineForward()
        }
        ToolButton {
            objectName: "run"
            text: foot.player.running ? qsTr("Pause") : qsTr("Run")
            //: The space bar.
            key: qsTr("Space")
            iconName: foot.player.running ? "pause" : "play"
            quiet: false
            enabled: foot.player.canGoForward
            onClicked: foot.player.toggleRunning()
        }
        PredictToggle {
            Layout.leftMargin: Theme.gap
            player: foot.player
        }
        Item {
            Layout.fillWidth: true
        }
        NotationChoice {
            visible: foot.offersNotations
            inspector: foot.inspector
        }
    }
}
