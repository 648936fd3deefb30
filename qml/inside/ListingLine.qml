import QtQuick
import Glassbox.Inside
import Glassbox.Ui

// One line: its breakpoint, its number, its code, and what its test gave in this event.
Rectangle {
    id: line

    required property int index
    required property string code
    required property string markup
    required property int depth
    required property bool runs
    required property bool breakpoint
    required property int light
    required property int truth
    property alias font: body.font
    property bool picked
    property list<string> working

    readonly property bool lit: light === ListingModel.Lit
    readonly property bool asked: light === ListingModel.Asked
    readonly property int rowHeight: Theme.codePx(22)
    readonly property string spoken: {
        const name = qsTr("Line %1: %2").arg(Format.digits(index + 1)).arg(code.trim());
        return breakpoint ? qsTr("%1 (breakpoint)").arg(name) : name;
    }

    signal clicked

    height: code === "" ? Theme.px(10) : Math.max(rowHeight, body.implicitHeight)
    radius: Theme.px(7)
    color: lit ? Theme.sun : light === ListingModel.Off ? "transparent" : ListingColours.passed
    border.width: picked || asked ? Theme.px(2) : 0
    border.color: picked ? ListingColours.text : Theme.sun

    Accessible.role: Accessible.ListItem
    Accessible.ignored: code === ""
    Accessible.name: spoken
    Accessible.selected: lit
    Accessible.checkable: runs
    Accessible.checked: breakpoint
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    MouseArea {
        id: mouse

        anchors.fill: parent
        enabled: line.runs
        hoverEnabled: true
        cursorShape: line.runs ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: line.clicked()
    }
    Rectangle {
        x: Theme.px(6)
        y: (line.rowHeight - height) / 2
        width: Theme.px(13)
        height: width
        radius: width / 2
        visible: line.runs
        scale: line.breakpoint || mouse.containsMouse ? 1 : 0.4
        color: line.breakpoint ? Theme.coral : "transparent"
        border.width: Theme.px(2)
        border.color: line.lit ? Theme.ink : line.breakpoint ? ListingColours.text : ListingColours.muted
    }
    Text {
        x: Theme.px(22) + Theme.codePx(18) - width
        y: (line.rowHeight - height) / 2
        text: line.code === "" ? "" : Format.digits(line.index + 1)
        color: line.lit ? Theme.ink : ListingColours.muted
        font.pixelSize: Theme.codePx(12)
    }
    Text {
        id: body

        x: Theme.px(32 + (Settings.projector ? 26 : 20) * line.depth) + Theme.codePx(18)
        anchors.verticalCenter: parent.verticalCenter
        width: line.width - x - Theme.codePx(28)
        text: line.lit ? line.markup.replace(/<[^>]*>/g, "") : line.markup
        textFormat: Text.StyledText
        wrapMode: Text.Wrap
        color: line.lit ? Theme.ink : ListingColours.text
    }
    Loader {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(3)
        anchors.verticalCenter: parent.verticalCenter
        active: line.truth >= 0 || line.asked
        sourceComponent: TestBadge {
            truth: line.truth
            text: Array.from(line.working).slice(-2).join(" → ")
            room: line.width - body.x - body.contentWidth - Theme.px(12)
        }
    }
}
