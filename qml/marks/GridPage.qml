import QtQuick
import QtQuick.Layouts
import Glassbox.Marks
import Glassbox.Ui

// The class, with how far the marking is and whatever could not be marked.
FocusScope {
    id: page

    required property MarksModel tool

    readonly property MarkGrid grid: tool.grid
    readonly property bool running: tool.runner.running
    readonly property bool narrow: width < Theme.px(900)

    focus: true

    ScrollArea {
        anchors.fill: parent
        sidePadding: Theme.gap
        spacing: Theme.smallGap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.smallGap

            ColumnLayout {
                spacing: 0

                OneLine {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    whole: page.tool.name
                    font.pixelSize: Theme.bodyFont
                    font.bold: true
                }
                Label {
                    objectName: "marksState"
                    Layout.fillWidth: true
                    text: page.tool.complete ? qsTr("%Ln pupil(s) marked", "", page.grid.pupilCount)
                        : (page.running ? qsTr("Marking: %1 of %2 done") : qsTr("Stopped: %1 of %2 done"))
                            .arg(Format.digits(page.grid.markedCount)).arg(Format.digits(page.grid.pupilCount))
                    color: Theme.muted
                    font.pixelSize: Theme.smallFont
                }
            }
            Button {
                objectName: "markAgain"
                text: page.running ? qsTr("Stop") : page.tool.oneFile ? qsTr("Mark the whole folder") : qsTr("Mark again")
                iconName: page.running ? "stop" : page.tool.oneFile ? "table" : "restart"
                iconOnly: page.narrow
                onClicked: page.running ? page.tool.runner.cancel() : page.tool.oneFile ? page.tool.markWholeFolder() : page.tool.markAgain()
            }
            Button {
                objectName: "openFolder"
                text: qsTr("Another folder")
                iconName: "folder"
                iconOnly: page.narrow
                onClicked: page.tool.chooseFolder()
            }
            Button {
                objectName: "saveCsv"
                text: qsTr("Save as CSV")
                iconName: "save"
                iconOnly: page.narrow
                enabled: page.tool.complete
                primary: true
                onClicked: page.tool.saveCsv()
            }
        }
        Rectangle {
            objectName: "marksProgress"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(8)
            visible: page.running
            radius: height / 2
            color: Theme.line

            Accessible.role: Accessible.ProgressBar
            Accessible.name: Format.digits(Math.floor(page.tool.runner.progress * 100)) + "%"

            Rectangle {
                width: Math.max(height, parent.width * page.tool.runner.progress)
                height: parent.height
                radius: parent.radius
                color: Theme.accent
            }
        }
        Notice {
            objectName: "marksMessage"
            Layout.fillWidth: true
            visible: text !== ""
            padding: Theme.smallGap
            text: page.tool.message
            tone: page.tool.failed ? Notice.Bad : Notice.Good
        }
        Remarks {
            Layout.fillWidth: true
            lines: page.tool.remarks
        }
        MarkTable {
            id: table

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: wholeHeight
            grid: page.grid
            focus: true
            onOpened: (row, column) => page.tool.openCell(row, column)
        }
        GridLayout {
            Layout.fillHeight: false
            columns: page.narrow ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.px(2)

            Label {
                objectName: "cellInWords"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: table.pointedAt
                font.pixelSize: Theme.smallFont
                font.bold: true
            }
            Flow {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                spacing: Theme.px(8)

                Repeater {
                    model: page.grid.standingsInUse.length

                    SignedLabel {
                        required property int index

                        standing: page.grid.standingsInUse[index] ?? 0
                        text: page.grid.standingNames[standing]
                        font.pixelSize: Theme.px(12)
                    }
                }
            }
        }
        Label {
            Layout.fillWidth: true
            visible: !table.showsAdvice
            text: table.advice
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
        Item {
            Layout.fillHeight: true
            Layout.preferredHeight: 0
        }
    }
}
