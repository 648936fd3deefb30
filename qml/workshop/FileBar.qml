import QtQuick
import QtQuick.Layouts
import Glassbox.Ui
import Glassbox.Workshop

// New, open and save; the program's name; and Step and Run.
RowLayout {
    id: bar

    required property WorkshopModel tool

    readonly property bool wantsChart: !Settings.projector || chart.checked
    readonly property bool roomy: Window.width >= Theme.px(1000)
    readonly property bool tight: Window.width < Theme.px(620)
    readonly property bool running: tool.runner.mode === WorkshopRunner.Running

    spacing: Theme.px(4)

    component FileButton: Button {
        property string keys

        visible: !Settings.projector
        key: iconOnly ? keys : ""
        iconOnly: true
        focusPolicy: Qt.TabFocus
    }

    FileButton {
        objectName: "newProgram"
        text: qsTr("New")
        iconName: "new-file"
        keys: "Ctrl+N"
        iconOnly: !bar.roomy
        onClicked: bar.tool.files.startNew()
    }
    FileButton {
        objectName: "openProgram"
        text: qsTr("Open")
        iconName: "folder"
        keys: "Ctrl+O"
        iconOnly: !bar.roomy
        onClicked: bar.tool.files.open()
    }
    FileButton {
        objectName: "recentPrograms"
        visible: bar.tool.hasRecent && !Settings.projector
        text: qsTr("Recent files")
        iconName: "recent"
        onClicked: bar.tool.files.offerRecent(mapToGlobal(0, height))
    }
    FileButton {
        objectName: "saveProgramFile"
        text: qsTr("Save")
        iconName: "save"
        keys: "Ctrl+S"
        iconOnly: !bar.roomy
        onClicked: bar.tool.files.save()
    }
    FileButton {
        objectName: "saveProgramAs"
        text: qsTr("Save as…")
        iconName: "save-as"
        keys: "Ctrl+Shift+S"
        onClicked: bar.tool.files.saveAs()
    }
    Column {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.leftMargin: Theme.px(8)

        Label {
            id: name

            objectName: "programName"
            width: parent.width
            text: shortened.elidedText
            font.bold: true
            wrapMode: Text.NoWrap
            Accessible.name: bar.tool.name

            TextMetrics {
                id: shortened

                text: bar.tool.name
                font.bold: true
                font.pixelSize: Theme.bodyFont
                elide: Qt.ElideMiddle
                elideWidth: name.width - Theme.px(2)
            }
        }
        Label {
            objectName: "modified"
            width: parent.width
            visible: bar.tool.modified && !Settings.projector
            text: qsTr("Not saved")
            color: Theme.warning
            font.pixelSize: Theme.smallFont
        }
    }
    Button {
        id: chart

        objectName: "showChart"
        visible: Settings.projector
        text: qsTr("Show the chart")
        iconName: "flowchart"
        iconOnly: true
        checkable: true
        focusPolicy: Qt.TabFocus
    }
    Button {
        objectName: "stepProgram"
        text: qsTr("Step")
        iconName: "step-forward"
        key: "F8"
        iconOnly: bar.tight
        focusPolicy: Qt.TabFocus
        onClicked: bar.tool.runner.step()
    }
    Button {
        objectName: "runProgram"
        text: bar.running ? qsTr("Stop") : qsTr("Run")
        iconName: bar.running ? "stop" : "play"
        key: bar.running ? "Esc" : "F5"
        iconOnly: bar.tight
        primary: !bar.running
        focusPolicy: Qt.TabFocus
        onClicked: bar.running ? bar.tool.runner.stop() : bar.tool.runner.run()
    }
}
