import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

// Run mine and Step mine: Look inside, on the learner's own answer, with the way back to it.
InsideFrame {
    id: frame

    required property WriteModel model
    readonly property Trial trial: model.trial
    property bool addsConsole: true
    property bool talks // Its console shows before it has printed anything.

    inspector: trial.inspector
    fragmentName: model.wholeProgram ? "" : qsTr("Your answer")
    Keys.onEscapePressed: model.leaveTrial()

    // The detailed page has it as a tab.
    inputs: Loader {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(frame.talks ? 190 : 120)
        active: frame.addsConsole && !frame.detailed && (frame.talks || frame.inspector.terminal.awaitsInput || frame.inspector.terminal.text !== "")
        visible: active
        sourceComponent: ConsolePane {
            inspector: frame.inspector
        }
    }
    banner: Card {
        Layout.fillWidth: true
        padding: Theme.px(5)
        spacing: Theme.px(2)
        color: frame.trial.fault ? Theme.badSoft : Theme.highlight

        RowLayout {
            spacing: Theme.smallGap

            Button {
                objectName: "leaveTrial"
                //: Goes back to the editor.
                text: qsTr("Back")
                iconName: "back"
                key: "Esc"
                focusPolicy: Qt.TabFocus
                onClicked: frame.model.leaveTrial()
            }
            Label {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.px(4)
                text: frame.trial.fault ? qsTr("This is the case that goes wrong.") : qsTr("This is your own code.")
                font.bold: true
            }
            ToolButton {
                objectName: "trialAgain"
                quiet: false
                text: qsTr("Start again")
                iconName: "restart"
                onClicked: frame.trial.again()
            }
        }
        Label {
            objectName: "trialFault"
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(8)
            Layout.rightMargin: Theme.px(8)
            visible: text !== ""
            text: frame.trial.fault
            font.pixelSize: Theme.px(14)
        }
    }
}
