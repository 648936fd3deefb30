import QtQuick
import Glassbox.Marks
import Glassbox.Ui

// A standing, by its shape as well as its colour.
Rectangle {
    id: sign

    property int standing // A MarkGrid.Look.

    implicitWidth: Theme.px(24)
    implicitHeight: implicitWidth
    radius: Theme.px(6)
    color: ["transparent", Theme.sunken, Theme.badSoft, Theme.badSoft, Theme.highlight, Theme.goodSoft][standing]

    Icon {
        anchors.centerIn: parent
        visible: sign.standing !== MarkGrid.Untried
        size: Math.round(sign.height * 0.68)
        name: ["", "minus", "warning", "cross", "help", "check"][sign.standing]
        tint: [Theme.muted, Theme.muted, Theme.bad, Theme.bad, Theme.warning, Theme.good][sign.standing]
    }
    Rectangle {
        anchors.centerIn: parent
        visible: sign.standing === MarkGrid.Untried
        width: Theme.px(4)
        height: width
        radius: width / 2
        color: Theme.border
    }
}
