import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Ui

// A watched game as the console prints it. It keeps its latest line in view.
Rectangle {
    id: transcript

    required property WatchedGame watched
    property string label // For a screen reader.
    property string title

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: Theme.px(108)
    radius: Theme.smallRadius
    color: Theme.sunken
    activeFocusOnTab: true
    border.color: Theme.accent
    border.width: activeFocus ? Theme.px(3) : 0

    Accessible.role: Accessible.Grouping
    Accessible.name: label
    Keys.onUpPressed: area.scrollTo(area.contentY - Theme.px(40))
    Keys.onDownPressed: area.scrollTo(area.contentY + Theme.px(40))

    Label {
        id: heading

        x: Theme.px(10)
        y: Theme.px(4)
        visible: text !== ""
        text: transcript.title
        color: Theme.accent
        font.pixelSize: Theme.smallFont
        font.bold: true
    }
    ScrollArea {
        id: area

        anchors.fill: parent
        anchors.margins: Theme.px(4)
        anchors.topMargin: heading.y + (heading.visible ? heading.height : 0)
        padding: Theme.smallGap
        onContentHeightChanged: scrollTo(contentHeight)

        Label {
            objectName: transcript.objectName + "Text"
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            text: transcript.watched.transcript
            font.pixelSize: Theme.smallFont
        }
    }
}
