import QtQuick
import QtQuick.Templates as T
import Glassbox.Editor
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

// One line of a small task. Where lines can be moved it is a strip of paper, with its own tools.
T.AbstractButton {
    id: row

    required property LineBoard board
    required property int index
    required property boardLine line
    required property int notation
    property bool tight // There are many lines.
    property bool lit
    property bool movable
    property bool removable

    readonly property bool selected: movable && board.selected === index
    readonly property color ink: lit ? Theme.ink : ListingColours.text

    signal moveWanted(int to)
    signal removeWanted

    objectName: "line" + index
    implicitHeight: Math.max(Theme.px(!movable ? 32 : tight ? 34 : 40), words.height + Theme.px(tight ? 0 : 6))
    z: dragging.active ? 1 : 0
    hoverEnabled: movable
    focusPolicy: movable || activeFocus ? Qt.StrongFocus : Qt.NoFocus
    transform: Translate { y: dragging.active ? dragging.activeTranslation.y : 0 }
    onClicked: board.selected = movable ? index : -1

    Accessible.role: Accessible.ListItem
    Accessible.name: qsTr("Line %1: %2").arg(Format.digits(index + 1)).arg(line.code)
    Accessible.description: movable ? qsTr("Up and Down move this line.") : ""
    Accessible.selected: selected
    Accessible.onPressAction: clicked()
    Keys.onUpPressed: moveWanted(index - 1)
    Keys.onDownPressed: moveWanted(index + 1)
    Keys.onDeletePressed: removeWanted()

    component Code: Text {
        property string code

        width: row.line.hasGap ? undefined : words.width
        topPadding: Theme.px(3)
        bottomPadding: Theme.px(3)
        text: CodeMarkup.of(code, row.notation, row.lit ? [] : ListingColours.syntax)
        textFormat: Text.StyledText
        wrapMode: row.line.hasGap ? Text.NoWrap : Text.Wrap
        color: row.ink
        font.family: row.notation === Syntax.Pseudocode ? Theme.family : Theme.codeFamily
        font.pixelSize: Theme.px((row.notation === Syntax.Pseudocode ? 18 : 15) + (Settings.projector ? 4 : 0))
        Accessible.ignored: true
    }
    component Tool: Button {
        implicitWidth: Theme.px(34)
        implicitHeight: Theme.px(30)
        horizontalPadding: 0
        iconOnly: true
        focusPolicy: Qt.NoFocus
    }

    background: Rectangle {
        radius: Theme.smallRadius
        color: row.lit ? Theme.sun : row.movable ? ListingColours.passed : "transparent"
        border.width: row.selected || row.hovered ? Theme.px(2) : 0
        border.color: row.selected ? Theme.sun : ListingColours.muted

        Rectangle {
            anchors.fill: parent
            anchors.margins: -Theme.px(2)
            visible: row.visualFocus
            radius: parent.radius
            color: "transparent"
            border.width: Theme.px(2)
            border.color: ListingColours.text
        }
    }

    DragHandler {
        id: dragging

        property real dropY

        enabled: row.movable
        target: null
        xAxis.enabled: false
        cursorShape: Qt.ClosedHandCursor
        onActiveTranslationChanged: dropY = active && activeTranslation.y !== 0 ? activeTranslation.y : dropY
        onActiveChanged: {
            if (active)
                dropY = 0;
            else
                row.moveWanted(row.index + Math.round(dropY / (row.height + Theme.px(4))));
        }
    }
    Icon {
        x: Theme.px(6)
        anchors.verticalCenter: parent.verticalCenter
        visible: row.movable
        name: "grip"
        size: Theme.px(18)
        tint: row.lit ? Theme.ink : ListingColours.muted
    }
    Flow {
        id: words

        x: Theme.px((row.movable ? 32 : 12) + 22 * row.line.depth)
        anchors.verticalCenter: parent.verticalCenter
        width: (tools.visible ? tools.x : row.width) - x - Theme.px(6)
        spacing: Theme.px(5)

        Code {
            code: row.line.before
        }
        Rectangle {
            objectName: "gap"
            visible: row.line.hasGap
            width: Math.max(Theme.px(56), filling.width + Theme.px(18))
            height: Math.max(Theme.px(30), filling.height)
            radius: Theme.px(8)
            color: row.line.gap ? Theme.cream : "transparent"
            border.width: Theme.px(2)
            border.color: row.lit ? Theme.ink : Theme.sun

            Text {
                id: filling

                anchors.centerIn: parent
                text: row.line.gap || "?"
                color: row.line.gap ? Theme.ink : Theme.sun
                font.pixelSize: Theme.px(Settings.projector ? 21 : 17)
                font.bold: true
                textFormat: Text.PlainText
                Accessible.ignored: true
            }
        }
        Code {
            visible: code !== ""
            code: row.line.after
        }
    }
    Row {
        id: tools

        x: row.width - width - Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        visible: row.selected
        spacing: Theme.px(3)

        Tool {
            objectName: "lineUp"
            text: qsTr("Move the line up")
            iconName: "up"
            onClicked: row.moveWanted(row.index - 1)
        }
        Tool {
            objectName: "lineDown"
            text: qsTr("Move the line down")
            iconName: "down"
            onClicked: row.moveWanted(row.index + 1)
        }
        Tool {
            objectName: "lineAway"
            visible: row.removable
            text: qsTr("Remove the line")
            iconName: "cross"
            onClicked: row.removeWanted()
        }
    }
}
