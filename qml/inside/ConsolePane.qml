import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Glassbox.Inside
import Glassbox.Ui

// What a program has printed and read, and a field for its next line.
Rectangle {
    id: pane

    required property Inspector inspector
    property bool takesInput: true

    readonly property ConsoleModel terminal: inspector.terminal
    readonly property bool waiting: takesInput && terminal.waiting

    function submit(): void {
        if (terminal.submit(field.text))
            field.clear();
    }

    objectName: "console"
    implicitWidth: Theme.px(300)
    implicitHeight: Theme.px(160)
    radius: Theme.smallRadius
    color: ListingColours.shelf
    onWaitingChanged: {
        if (waiting)
            field.forceActiveFocus();
    }
    Component.onCompleted: waitingChanged()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(8)
        spacing: Theme.smallGap

        Flickable {
            id: screen

            function showEnd(): void {
                contentY = Math.max(0, contentHeight - height);
            }

            function scroll(pages: real): void {
                contentY = Math.max(0, Math.min(contentHeight - height, contentY + pages * height));
            }

            objectName: "consoleScreen"
            Layout.fillWidth: true
            Layout.fillHeight: true
            contentHeight: lines.height
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            activeFocusOnTab: contentHeight > height || activeFocus
            onContentHeightChanged: showEnd()
            onHeightChanged: showEnd()

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Output")
            Accessible.description: lines.text
            Keys.onUpPressed: scroll(-0.3)
            Keys.onDownPressed: scroll(0.3)
            T.ScrollBar.vertical: ScrollBar {}

            Text {
                id: lines

                readonly property string printed: pane.terminal.text

                objectName: "consoleText"
                width: screen.width - Theme.px(12)
                leftPadding: Theme.px(4)
                text: printed || qsTr("What the program prints shows here.")
                color: printed ? ListingColours.text : ListingColours.muted
                font.family: printed ? Theme.codeFamily : Theme.family
                font.pixelSize: Theme.codePx(14)
                textFormat: Text.PlainText
                wrapMode: Text.Wrap
            }
        }
        RowLayout {
            Layout.fillHeight: false
            visible: pane.takesInput && pane.terminal.awaitsInput
            spacing: Theme.smallGap

            TextField {
                id: field

                objectName: "consoleInput"
                Layout.fillWidth: true
                label: qsTr("Input for the program")
                placeholderText: label
                onAccepted: pane.submit()
            }
            Button {
                objectName: "consoleSend"
                text: qsTr("Send")
                key: "Enter"
                primary: pane.waiting
                onClicked: pane.submit()
            }
        }
    }
}
