import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// A task of the set, with buttons that move it and take it out.
RowLayout {
    id: row

    required property int index
    required property string title

    readonly property Item removeButton: remove

    signal moved(int by)
    signal removed

    spacing: 0

    function focusButton(isUp: bool): void {
        const byKey = (Window.activeFocusItem as Button)?.visualFocus ?? false;
        (isUp ? up : down).forceActiveFocus(byKey ? Qt.TabFocusReason : Qt.MouseFocusReason);
    }

    component RowButton: Button {
        implicitWidth: Theme.px(36)
        implicitHeight: Theme.px(36)
        iconOnly: true
        quiet: true
    }

    Label {
        Layout.minimumWidth: Theme.px(30)
        text: Format.digits(row.index + 1)
        color: Theme.accent
        font.bold: true
        Accessible.ignored: true
    }
    Label {
        objectName: "picked" + row.index
        Layout.fillWidth: true
        text: row.title
    }
    RowButton {
        id: up

        objectName: "moveUp" + row.index
        text: qsTr("Move up")
        iconName: "up"
        Accessible.description: row.title
        onClicked: row.moved(-1)
    }
    RowButton {
        id: down

        objectName: "moveDown" + row.index
        text: qsTr("Move down")
        iconName: "down"
        Accessible.description: row.title
        onClicked: row.moved(1)
    }
    RowButton {
        id: remove

        objectName: "takeOut" + row.index
        text: qsTr("Take out")
        iconName: "cross"
        Accessible.description: row.title
        onClicked: row.removed()
    }
}
