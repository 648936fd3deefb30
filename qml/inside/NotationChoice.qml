import QtQuick
import Glassbox.Inside
import Glassbox.Ui

Choice {
    required property Inspector inspector

    objectName: "notation"
    label: qsTr("Notation")
    options: [qsTr("Pseudocode"), "Python", "C"]
    optionFocusPolicy: Qt.TabFocus
    currentIndex: inspector.notation
    onChosen: index => inspector.notation = index
}
