import QtQuick

// A sentence on a coloured ground, with a picture that says the same as the colour.
Rectangle {
    id: notice

    enum Tone { Plain, Good, Bad, Hint }

    property alias text: label.text
    property int tone: Notice.Plain
    property string iconName: ["info", "check", "warning", "hint"][tone]
    property int padding: Theme.px(10)
    property int rightPadding: padding

    implicitWidth: Theme.px(200)
    implicitHeight: Math.max(label.implicitHeight, icon.height) + 2 * padding
    radius: Theme.smallRadius
    color: [Theme.accentSoft, Theme.goodSoft, Theme.badSoft, Theme.highlight][tone]

    Icon {
        id: icon

        x: notice.padding
        anchors.verticalCenter: parent.verticalCenter
        name: notice.iconName
        tint: [Theme.accent, Theme.good, Theme.bad, Theme.warning][notice.tone]
    }
    Label {
        id: label

        x: icon.x + icon.width + Theme.px(8)
        anchors.verticalCenter: parent.verticalCenter
        width: notice.width - x - notice.rightPadding
    }
}
