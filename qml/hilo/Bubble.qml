import QtQuick
import Glassbox.Ui

// A speech bubble. Its words shrink to fit it, since it is part of a picture.
Item {
    id: bubble

    required property rect box // In the stage's units, as `largestFont` is.
    required property real unit
    required property int largestFont
    property alias text: words.text
    property int arrow // -1 points to the left, 1 to the right.
    property real tailAt: 0.5 // How far along the bottom edge.
    property color color: Theme.cream

    readonly property real margin: box.height * 0.12

    function pop(): void {
        popping.restart();
    }

    x: box.x * unit
    y: box.y * unit
    width: box.width * unit
    height: box.height * unit
    visible: text !== ""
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
        x: 2 * bubble.margin * bubble.unit
        anchors.verticalCenter: parent.verticalCenter
        visible: bubble.arrow !== 0
        name: "back"
        mirrored: bubble.arrow > 0
        size: bubble.height / 2
        tint: Theme.ink
    }
    StageWords {
        id: words

        readonly property real indent: bubble.arrow === 0 ? bubble.margin : 3 * bubble.margin + bubble.box.height / 2

        unit: bubble.unit
        box: Qt.rect(indent, bubble.margin,
                     bubble.box.width - indent - bubble.margin, bubble.box.height - 2 * bubble.margin)
        font.pixelSize: bubble.largestFont
        wrapMode: Text.WordWrap
    }
}
