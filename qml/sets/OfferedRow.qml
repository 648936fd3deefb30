import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Glassbox.Ui

// A task with its words, or a lesson with a button that shows its tasks. A click ticks it.
RowLayout {
    id: row

    required property int index
    required property string title
    required property string detail
    required property bool isPicked
    required property bool isLesson
    required property bool isOpen

    signal pickToggled
    signal openToggled

    spacing: Theme.px(4)

    T.AbstractButton {
        id: tick

        objectName: "offered" + row.index
        Layout.fillWidth: true
        implicitHeight: Math.max(Theme.px(36), implicitContentHeight + 2 * verticalPadding)
        verticalPadding: Theme.px(4)
        leftPadding: box.width + 2 * Theme.px(8)
        rightPadding: Theme.smallGap
        text: row.title
        focusPolicy: Qt.StrongFocus
        hoverEnabled: true
        onClicked: row.pickToggled()

        Accessible.role: Accessible.CheckBox
        Accessible.name: text
        Accessible.description: row.detail
        Accessible.checkable: true
        Accessible.checked: row.isPicked
        Accessible.onPressAction: clicked()
        Accessible.onToggleAction: clicked()
        Keys.onReturnPressed: clicked()
        Keys.onEnterPressed: clicked()

        contentItem: Item {
            implicitHeight: words.height

            Column {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                width: parent.width

                Label {
                    width: parent.width
                    text: row.title
                    font.bold: true
                    Accessible.ignored: true
                }
                Label {
                    width: parent.width
                    visible: !row.isLesson && text !== ""
                    text: row.detail
                    color: Theme.muted
                    font.pixelSize: Theme.smallFont
                    Accessible.ignored: true
                }
            }
        }
        background: Rectangle {
            radius: Theme.smallRadius
            color: row.isPicked || tick.hovered ? Theme.accentSoft : "transparent"

            Rectangle {
                id: box

                x: Theme.px(8)
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(22)
                height: width
                radius: Theme.px(6)
                color: row.isPicked ? Theme.accent : Theme.surface
                border.color: row.isPicked ? Theme.accent : Theme.border
                border.width: Theme.px(1.5)

                Icon {
                    anchors.centerIn: parent
                    visible: row.isPicked
                    name: "check"
                    size: Theme.px(16)
                    tint: Theme.textOnAccent
                }
            }
            FocusRing {
                visible: tick.visualFocus
            }
        }
    }
    Label {
        visible: row.isLesson
        text: row.isLesson ? row.detail : ""
        color: Theme.muted
        Accessible.ignored: true
    }
    Button {
        objectName: "openLesson" + row.index
        implicitHeight: Theme.px(36)
        visible: row.isLesson
        text: row.isOpen ? qsTr("Hide its tasks") : qsTr("Show its tasks")
        iconName: row.isOpen ? "fold" : "unfold"
        iconOnly: true
        quiet: true
        onClicked: row.openToggled()
    }
}
