import QtQuick
import Glassbox.Path
import Glassbox.Ui

// The way back to where a task was chosen, and its place in that list.
Row {
    id: row

    required property Errand errand
    required property bool inTest

    readonly property int count: errand?.count ?? 0
    readonly property string place: (inTest ? qsTr("Test: task %1 of %2") : qsTr("Task %1 of %2"))
        .arg(Format.digits(errand?.number ?? 0)).arg(Format.digits(count))

    spacing: Theme.gap

    Button {
        objectName: "leaveTask"
        implicitHeight: Theme.px(36)
        text: row.count > 0 ? qsTr("All tasks") : qsTr("Back")
        iconName: "back"
        focusPolicy: Qt.TabFocus
        onClicked: row.errand.leave()

        Accessible.description: row.errand?.title ?? ""
    }
    Label {
        objectName: "placeInSet"
        anchors.verticalCenter: parent.verticalCenter
        width: row.width - x
        text: row.count > 0 ? row.place : ""
        color: Theme.muted
        font.bold: true
    }
}
