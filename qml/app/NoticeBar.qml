import QtQuick
import Glassbox.App
import Glassbox.Ui

Notice {
    id: bar

    objectName: "notice"
    text: Shell.notice
    tone: Notice.Hint
    iconName: "warning"
    padding: Theme.gap
    rightPadding: close.width + Theme.gap
    onTextChanged: Qt.callLater(Announcer.say, text)

    Button {
        id: close

        objectName: "dismissNotice"
        anchors.right: parent.right
        anchors.rightMargin: Theme.smallGap
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Close")
        iconName: "cross"
        iconOnly: true
        quiet: true
        focusPolicy: Qt.TabFocus
        onClicked: Shell.dismissNotice()
    }
}
