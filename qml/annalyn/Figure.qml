import QtQuick
import Glassbox.Ui

// One picture in the camp. It hops when its pose changes.
Picture {
    id: figure

    required property string name
    required property real unit    // The size of one unit of the stage.
    required property point feet   // In units.
    property real size: 1
    property bool switchable
    property bool settled

    signal clicked

    x: Math.round(feet.x * unit - width / 2)
    y: Math.round(feet.y * unit - height)
    width: Math.round(naturalSize.width * size * unit)
    height: Math.round(naturalSize.height * size * unit)
    source: "qrc:/art/annalyn/" + name + ".svg"
    transform: Translate {
        id: lift
    }
    onNameChanged: {
        if (settled && Theme.motion)
            hop.restart();
    }
    Component.onCompleted: settled = true

    SequentialAnimation {
        id: hop

        NumberAnimation {
            target: lift
            property: "y"
            to: -14 * figure.unit
            duration: Theme.quick
            easing.type: Easing.OutQuad
        }
        NumberAnimation {
            target: lift
            property: "y"
            to: 0
            duration: Theme.normal
            easing.type: Easing.OutBounce
        }
    }
    MouseArea {
        anchors.fill: parent
        anchors.margins: parent.width / 8
        visible: figure.switchable
        cursorShape: Qt.PointingHandCursor
        onClicked: figure.clicked()
    }
}
