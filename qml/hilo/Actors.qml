import QtQuick
import Glassbox.HiLo
import Glassbox.Ui

// Lumi with her shell, and the guesser's submarine, on a stage of 640 by 440 units. On a low, wide
// stage the bubbles stand beside the speakers, so that these can stay large.
Item {
    id: actors

    required property Board board
    property bool robot
    property string greeting // What Lumi says before the first answer.
    property string remark   // What she says, puzzled, in place of anything else.
    property string typed    // What the guesser is about to say.

    readonly property bool wide: width > 2.4 * height
    readonly property int aside: wide ? 330 : 0 // How much further left the submarine is.
    readonly property real unit: Math.max(0, Math.min(width / (640 + aside), height / (wide ? 340 : 440)))
    readonly property int mood: remark ? Board.Puzzled : board.mood
    readonly property bool won: board.mood === Board.Won
    readonly property string moment: [board.tries, board.guess, board.mood].join()

    onMomentChanged: {
        if (!Theme.motion || board.guess <= 0)
            return;
        reply.pop();
        question.pop();
        hop.restart();
    }

    Item {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: actors.aside / 2 * actors.unit
        anchors.bottom: parent.bottom
        width: 640 * actors.unit
        height: 440 * actors.unit

        Picture {
            x: (26 - actors.aside) * actors.unit
            y: (actors.wide ? 230 : 190) * actors.unit
            width: 230 * actors.unit
            height: 174 * actors.unit
            source: "qrc:/art/hilo/submarine-" + (actors.robot ? "robot" : "child") + ".svg"
        }
        Bubble {
            id: question

            objectName: "guessBubble"
            x: (actors.wide ? -314 : 40) * actors.unit
            y: (actors.wide ? 124 : 114) * actors.unit
            width: (actors.wide ? 220 : 170) * actors.unit
            height: (actors.wide ? 90 : 62) * actors.unit
            visible: actors.typed !== "" || actors.board.guess > 0
            tailAt: 0.65
            color: actors.typed ? Theme.cream : Theme.sun
            largestFont: height * 0.56
            text: actors.typed ? actors.typed + "…" : Format.number(actors.board.guess) + "?"
        }
        Picture {
            id: lumi

            readonly property var poses: ["waiting", "higher", "lower", "cheering", "shrugging", "puzzled"]

            x: 272 * actors.unit
            y: 100 * actors.unit
            width: 357 * actors.unit
            height: 315 * actors.unit
            source: "qrc:/art/hilo/lumi-" + poses[actors.mood] + ".svg"
            transform: Translate { id: lift }

            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Lumi the octopus, who keeps the secret")
        }
        Picture {
            x: 379 * actors.unit
            y: 302 * actors.unit
            width: 144 * actors.unit
            height: 139 * actors.unit
            source: "qrc:/art/hilo/shell-" + (actors.board.secret > 0 ? "open" : "shut") + ".svg"

            Label {
                objectName: "pearl"
                x: 39 * actors.unit
                y: 50 * actors.unit
                width: 66 * actors.unit
                height: 52 * actors.unit
                visible: actors.board.secret > 0
                text: actors.board.secret > 0 ? Format.digits(actors.board.secret) : ""
                color: Theme.ink
                font.bold: true
                font.pixelSize: Math.max(4, 34 * actors.unit)
                fontSizeMode: Text.Fit
                minimumPixelSize: 4
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter

                Accessible.name: qsTr("Secret: %1").arg(text)
            }
        }
        Bubble {
            id: reply

            objectName: "speech"
            x: (actors.wide ? -70 : 236) * actors.unit
            y: (actors.wide ? 110 : 6) * actors.unit
            width: 384 * actors.unit
            height: (actors.wide ? 104 : 84) * actors.unit
            visible: text !== ""
            tailAt: actors.wide ? 0.86 : 0.36
            largestFont: height * (actors.mood === Board.Waiting || actors.remark ? 0.28 : 0.44)
            arrow: actors.mood === Board.TooLow ? 1 : actors.mood === Board.TooHigh ? -1 : 0
            text: [actors.greeting, qsTr("Too low!"), qsTr("Too high!"), qsTr("You win!"),
                   qsTr("Here it is!"), actors.remark || qsTr("That cannot be!")][actors.mood]
        }
        Loader {
            x: 450 * actors.unit
            y: 250 * actors.unit
            active: actors.won
            sourceComponent: StarBurst {
                reach: 175 * actors.unit
            }
        }
    }

    SequentialAnimation {
        id: hop

        NumberAnimation {
            target: lift
            property: "y"
            to: (actors.won ? -22 : -8) * actors.unit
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
}
