import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

NumberField {
    id: tries

    objectName: "maxTries"
    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    label: qsTr("Max tries")

    Button {
        objectName: "fewerTries"
        text: qsTr("One try fewer")
        iconName: "minus"
        iconOnly: true
        onClicked: tries.entered(Math.max(tries.from, tries.value - 1))
    }
    Button {
        objectName: "moreTries"
        text: qsTr("One try more")
        iconName: "plus"
        iconOnly: true
        onClicked: tries.entered(Math.min(tries.to, tries.value + 1))
    }
}
