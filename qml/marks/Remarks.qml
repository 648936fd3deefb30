import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// The files that were not marked, and the like. Many of them fold away behind the first.
RowLayout {
    id: remarks

    property list<string> lines
    property bool unfolded

    readonly property bool folds: lines.length > 2

    Layout.fillHeight: false
    visible: lines.length > 0
    spacing: Theme.smallGap

    Notice {
        objectName: "marksRemarks"
        Layout.fillWidth: true
        padding: Theme.smallGap
        text: Array.from(remarks.lines).slice(0, remarks.folds && !remarks.unfolded ? 1 : undefined).join("\n")
        tone: Notice.Hint
        iconName: "warning"
    }
    Button {
        objectName: "allRemarks"
        Layout.alignment: Qt.AlignTop
        visible: remarks.folds
        text: remarks.unfolded ? qsTr("Fewer") : qsTr("All %1").arg(Format.digits(remarks.lines.length))
        iconName: remarks.unfolded ? "up" : "down"
        onClicked: remarks.unfolded = !remarks.unfolded
    }
}
