import QtQuick
import Glassbox.Ui
import Glassbox.Write

// Check. Once a check has shown itself to be a long one, this shows its progress and cancels it.
Button {
    id: button

    required property WriteModel model
    property bool wanted: true
    property bool isLong

    readonly property bool running: model.runner.running
    readonly property string purpose: !model.inTest ? qsTr("Check")
        : model.standing === WriteModel.Refused ? qsTr("Go on anyway") : qsTr("Save and go on")

    objectName: "check"
    text: isLong ? qsTr("Checking: %1%. Cancel").arg(Format.digits(Math.floor(model.runner.progress * 100))) : purpose
    iconName: isLong ? "stop" : model.inTest ? "next" : "check"
    key: isLong ? "Esc" : "Ctrl+Enter"
    primary: wanted && !isLong && model.standing !== WriteModel.Solved
    focusPolicy: Qt.TabFocus
    onClicked: isLong ? model.runner.cancel() : model.check()
    onRunningChanged: isLong = false

    Timer {
        interval: 200
        running: button.running && !button.isLong
        onTriggered: button.isLong = true
    }
    Rectangle {
        x: Theme.smallRadius
        y: parent.height - Theme.px(7)
        width: (parent.width - 2 * x) * button.model.runner.progress
        height: Theme.px(4)
        radius: height / 2
        visible: button.isLong
        color: Theme.accent
    }
}
