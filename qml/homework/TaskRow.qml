import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Glassbox.Homework
import Glassbox.Ui

// One task of a set: its number, its title, and how far it has come.
T.AbstractButton {
    id: row

    required property int number
    required property listedTask task
    required property bool inTest
    required property bool isNext

    readonly property string standing: task.done ? (inTest ? qsTr("Answered") : qsTr("Solved")) : task.begun ? qsTr("Begun") : ""

    implicitHeight: Math.max(Theme.px(52), implicitContentHeight + 2 * padding)
    padding: Theme.px(8)
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus

    Accessible.role: Accessible.Button
    Accessible.name: Format.digits(number) + ". " + task.title
    Accessible.description: standing
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    contentItem: RowLayout {
        spacing: Theme.gap

        Rectangle {
            implicitWidth: Theme.px(36)
            implicitHeight: Theme.px(36)
            radius: width / 2
            color: row.isNext ? Theme.accent : Theme.sunken

            Text {
                anchors.centerIn: parent
                text: Format.digits(row.number)
                color: row.isNext ? Theme.textOnAccent : Theme.text
                font.pixelSize: Theme.bodyFont
                font.bold: true
            }
        }
        ColumnLayout {
            spacing: 0

            Label {
                Layout.fillWidth: true
                text: row.task.title
                font.pixelSize: Theme.px(17)
                font.bold: true

                Accessible.ignored: true
            }
            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: row.task.game
                color: Theme.muted
                font.pixelSize: Theme.smallFont
            }
        }
        Label {
            objectName: "standing" + (row.number - 1)
            text: row.standing
            color: Theme.muted

            Accessible.ignored: true
        }
        Rectangle {
            implicitWidth: Theme.px(28)
            implicitHeight: Theme.px(28)
            radius: width / 2
            color: !row.task.done ? "transparent" : row.inTest ? Theme.sky : Theme.sun

            Icon {
                anchors.centerIn: parent
                name: !row.task.done ? "right" : row.inTest ? "pencil" : "star"
                size: Theme.px(18)
                tint: row.task.done ? Theme.ink : Theme.muted
            }
        }
    }
    background: Rectangle {
        radius: Theme.smallRadius
        color: row.hovered || row.isNext ? Theme.accentSoft : "transparent"

        FocusRing {
            visible: row.visualFocus
        }
    }
}
