import QtQuick
import QtQuick.Layouts
import Glassbox.Pet
import Glassbox.Ui

ColumnLayout {
    id: panel

    required property PetModel game

    Label {
        id: caption

        Layout.fillWidth: true
        text: qsTr("Time between updates: %1 milliseconds").arg(Format.digits(panel.game.interval))
        font.bold: true
    }
    Slider {
        objectName: "petInterval"
        Layout.fillWidth: true
        label: caption.text
        from: panel.game.shortestInterval
        to: panel.game.longestInterval
        stepSize: 50
        value: panel.game.interval
        onMoved: panel.game.interval = Math.round(value)
    }
}
