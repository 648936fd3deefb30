import QtQuick
import QtQuick.Layouts
import Glassbox.HiLo
import Glassbox.Ui

// How a game of You guess went, against the best possible.
ColumnLayout {
    id: result

    required property YouGuess play

    spacing: Theme.px(8)

    Row {
        Layout.alignment: Qt.AlignHCenter
        visible: result.play.stars > 0
        spacing: Theme.smallGap

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Stars: %1 of 3").arg(Format.number(result.play.stars))

        Repeater {
            model: 3

            Picture {
                required property int index

                readonly property bool earned: index < result.play.stars

                width: Theme.px(46)
                height: width
                scale: earned ? 1 : 0.65
                source: earned ? "qrc:/art/hilo/star-won.svg" : "qrc:/art/hilo/star-missed.svg"
            }
        }
    }
    Heading {
        objectName: "result"
        Layout.fillWidth: true
        text: result.play.result
        horizontalAlignment: Text.AlignHCenter
    }
    Label {
        objectName: "comparison"
        Layout.fillWidth: true
        text: result.play.comparison
        horizontalAlignment: Text.AlignHCenter
    }
    Notice {
        objectName: "recordNote"
        Layout.fillWidth: true
        visible: text !== ""
        text: result.play.recordNote
        iconName: "trophy"
        tone: Notice.Hint
    }
    Button {
        objectName: "newGame"
        Layout.fillWidth: true
        text: qsTr("New game")
        key: "Enter"
        primary: true
        onClicked: result.play.newGame()
        Component.onCompleted: forceActiveFocus()
    }
}
