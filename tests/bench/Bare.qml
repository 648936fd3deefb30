import QtQuick

Rectangle {
    id: root

    property int presses: 0

    color: "#fbf4e6"
    focus: true

    Keys.onPressed: presses += 1

    Text {
        anchors.centerIn: parent
        text: "Presses: " + root.presses
    }
}
