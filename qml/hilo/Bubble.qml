import QtQuick
import Glassbox.Ui

// A speech bubble. Its words shrink to fit it, since it is part of a picture.
Item {
    id: bubble

    property alias text: words.text
    property int arrow // -1 points to the left, 1 to the right.
    property real largestFont: height * 0.4
    property real tailAt: 0.5 // How far along the bottom edge.
    property color color: Theme.cream

    readonly property real margin: height * 0.12

    function pop(): void {
        popping.restart();
    }

    transform: Translate { id: lift }

    NumberAnimation {
        id: popping

        target: lift
        property: "y"
        from: bubble.height * 0.2
        to: 0
        duration: Theme.normal
        easing.type: Easing.OutBack
    }
    Rectangle {
        y: bubble.height * 0.05
        width: bubble.width
        height: bubble.height
        radius: paper.radius
        color: Qt.alpha(Theme.ink, 0.15)
    }
    Rectangle {
        x: bubble.width * bubble.tailAt - width / 2
        y: bubble.height - height * 0.6
        width: bubble.height * 0.28
        height: width
        radius: width / 6
        rotation: 45
        antialiasing: true
        color: bubble.color
    }
    Rectangle {
        id: paper

        anchors.fill: parent
        radius: height * 0.32
        color: bubble.color
    }
    Icon {
        id: icon

        x: 2 * bubble.margin
        anchors.verticalCenter: parent.verticalCenter
        visible: bubble.arrow !== 0
        name: "back"
        mirrored: bubble.arrow > 0
        size: bubble.height * 0.5
        tint: Theme.ink
    }
    Label {
        id: words

        anchors.fill: parent
        anchors.margins: bubble.margin
        anchors.leftMargin: icon.visible ? icon.x + icon.width + bubble.margin : bubble.margin
        color: Theme.ink
        font.bold: true
        font.pixelSize: Math.max(minimumPixelSize, bubble.largestFont)
        fontSizeMode: Text.Fit
        minimumPixelSize: 6
        wrapMode: Text.WordWrap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
