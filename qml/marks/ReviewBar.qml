import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// Above one task or one answer: the way back, what it is, and the ways to its neighbours.
RowLayout {
    id: bar

    property string title
    property string subtitle
    property string earlierText
    property string laterText
    property bool vertical
    property bool hasEarlier
    property bool hasLater

    signal wentBack
    signal moved(int by)

    spacing: Theme.smallGap

    Button {
        objectName: "backToMarks"
        text: qsTr("Back")
        iconName: "back"
        key: "Esc"
        iconOnly: bar.width < Theme.px(600)
        focusPolicy: Qt.TabFocus
        onClicked: bar.wentBack()
    }
    ColumnLayout {
        Layout.leftMargin: Theme.smallGap
        spacing: 0

        Label {
            objectName: "reviewTitle"
            Layout.fillWidth: true
            text: bar.title
            font.bold: true

            Accessible.role: Accessible.Heading
        }
        Label {
            Layout.fillWidth: true
            visible: text !== ""
            text: bar.subtitle
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
    }
    Button {
        objectName: "reviewEarlier"
        text: bar.earlierText
        iconName: bar.vertical ? "up" : "left"
        key: bar.vertical ? "↑" : "←"
        iconOnly: true
        enabled: bar.hasEarlier
        focusPolicy: Qt.TabFocus
        onClicked: bar.moved(-1)
    }
    Button {
        objectName: "reviewLater"
        text: bar.laterText
        iconName: bar.vertical ? "down" : "right"
        key: bar.vertical ? "↓" : "→"
        iconOnly: true
        enabled: bar.hasLater
        focusPolicy: Qt.TabFocus
        onClicked: bar.moved(1)
    }
}
