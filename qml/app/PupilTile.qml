import QtQuick
import Glassbox.App
import Glassbox.Ui

// A pupil's face and name, or an icon in place of the face.
Button {
    id: tile

    property int face: -1
    property bool large // The name is then below the face, not beside it.
    property bool playing
    property bool editable

    readonly property int faceSize: Theme.px(large ? 104 : 40)

    implicitWidth: Theme.px(large ? 176 : 190)
    horizontalPadding: Theme.px(large ? 10 : 6)
    topPadding: Theme.px(large ? 16 : 5)
    bottomPadding: Theme.px(large ? 14 : 8)

    Accessible.description: playing ? qsTr("Playing now") : ""

    contentItem: Item {
        implicitHeight: tile.large ? tile.faceSize + Theme.px(10) + name.implicitHeight : Math.max(tile.faceSize, name.implicitHeight)

        Rectangle {
            id: disc

            x: tile.large ? Math.round((parent.width - width) / 2) : 0
            y: tile.large ? 0 : Math.round((parent.height - height) / 2)
            width: tile.faceSize
            height: width
            radius: width / 2
            color: Theme.accentSoft

            PupilFace {
                visible: tile.face >= 0
                size: disc.width
                picture: Math.max(0, tile.face)
            }
            Icon {
                anchors.centerIn: parent
                visible: tile.face < 0
                size: disc.width / 2
                name: tile.iconName
                tint: Theme.accent
            }
            Rectangle {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: -Theme.px(2)
                width: Theme.px(tile.large ? 34 : 20)
                height: width
                radius: width / 2
                visible: tile.playing || tile.editable
                color: tile.editable ? Theme.accent : Theme.good

                Icon {
                    anchors.centerIn: parent
                    size: parent.width * 0.6
                    name: tile.editable ? "pencil" : "check"
                    tint: Theme.textOnAccent
                }
            }
        }
        Label {
            id: name

            x: tile.large ? 0 : disc.width + Theme.px(7)
            y: tile.large ? disc.height + Theme.px(10) : Math.round((parent.height - height) / 2)
            width: parent.width - x
            text: tile.text
            horizontalAlignment: tile.large ? Text.AlignHCenter : Text.AlignLeft
            font.pixelSize: tile.large ? Theme.largeFont : Theme.px(14)
            font.bold: true

            Accessible.ignored: true
        }
    }
}
