import QtQuick
import QtQuick.Layouts
import Glassbox.Homework
import Glassbox.Path
import Glassbox.Ui

// The open set's tasks, and beside them what to do next. In a narrow window that comes first.
FocusScope {
    id: page

    required property HomeworkModel tool

    readonly property list<listedTask> tasks: tool.tasks
    readonly property list<string> titles: tool.setTitles
    readonly property bool hasSet: tasks.length > 0
    readonly property bool narrow: width < Theme.px(760)

    function focusNextAction(): void {
        if (!hasSet)
            openFile.forceActiveFocus();
        else if (tool.nextTask >= 0)
            progress.takeFocus();
        else
            handIn.takeFocus();
    }

    focus: true
    onHasSetChanged: Qt.callLater(focusNextAction)
    Component.onCompleted: focusNextAction()
    Keys.onPressed: event => event.accepted = area.turnPage(event.key)

    Connections {
        target: page.tool

        function onGameTaskChosen(errand: Errand, game: string, taskId: string): void {
            LearningPath.send(errand, game, taskId);
        }
    }
    ScrollArea {
        id: area

        anchors.fill: parent
        padding: Theme.smallGap
        sidePadding: Math.max(Theme.gap, (width - Theme.px(960)) / 2)

        Column {
            id: notices

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            visible: page.tool.notices.length > 0
            spacing: Theme.smallGap

            Repeater {
                model: page.tool.notices

                Notice {
                    required property int index
                    required property string modelData

                    objectName: "setNotice" + index
                    width: notices.width
                    text: modelData
                    tone: Notice.Bad
                }
            }
        }
        Heading {
            objectName: "setTitle"
            Layout.fillWidth: true
            text: page.titles[0] ?? qsTr("No work is set yet")
            font.pixelSize: Theme.titleFont
        }
        Notice {
            objectName: "testNotice"
            Layout.fillWidth: true
            visible: page.tool.inTest
            text: qsTr("This is a test. There are no hints, and only your teacher sees what is right. You can change your answers until you hand in.")
        }
        GridLayout {
            Layout.fillHeight: false
            columns: page.narrow ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Card {
                Layout.row: page.narrow ? 1 : 0
                Layout.column: 0
                Layout.fillWidth: true
                Layout.preferredWidth: 5
                Layout.alignment: Qt.AlignTop
                padding: Theme.px(8)
                spacing: Theme.px(2)

                Column {
                    id: taskList

                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    visible: page.hasSet
                    spacing: Theme.px(2)

                    Repeater {
                        id: rows

                        model: page.tasks.length

                        TaskRow {
                            required property int index

                            objectName: "setTask" + index
                            width: taskList.width
                            number: index + 1
                            task: page.tasks[index] ?? task
                            inTest: page.tool.inTest
                            isNext: index === page.tool.nextTask
                            onClicked: page.tool.openTask(index)

                            Keys.onUpPressed: rows.itemAt(index - 1)?.forceActiveFocus(Qt.TabFocusReason)
                            Keys.onDownPressed: rows.itemAt(index + 1)?.forceActiveFocus(Qt.TabFocusReason)
                        }
                    }
                }
                Picture {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredWidth: Theme.px(270)
                    Layout.preferredHeight: Theme.px(180)
                    visible: !page.hasSet
                    source: "qrc:/art/homework/tray.svg"
                }
                Label {
                    Layout.fillWidth: true
                    Layout.margins: Theme.gap
                    visible: !page.hasSet
                    text: qsTr("When your teacher gives you a file of tasks, open it here.")
                    horizontalAlignment: Text.AlignHCenter
                }
            }
            ColumnLayout {
                Layout.row: 0
                Layout.column: page.narrow ? 0 : 1
                Layout.fillHeight: false
                Layout.preferredWidth: 3
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gap

                ProgressCard {
                    id: progress

                    Layout.fillWidth: true
                    visible: page.hasSet
                    tool: page.tool
                }
                HandInCard {
                    id: handIn

                    Layout.fillWidth: true
                    handIn: page.tool.handIn
                    wanted: page.hasSet && page.tool.nextTask < 0
                }
                Card {
                    Layout.fillWidth: true
                    visible: others.count > 0

                    Label {
                        Layout.fillWidth: true
                        text: qsTr("Your other set work")
                        color: Theme.muted
                        font.bold: true
                    }
                    Column {
                        id: otherSets

                        Layout.fillWidth: true
                        Layout.preferredWidth: 0
                        spacing: Theme.smallGap

                        Repeater {
                            id: others

                            model: Math.max(0, page.titles.length - 1)

                            Button {
                                required property int index

                                objectName: "otherSet" + index
                                width: otherSets.width
                                text: page.titles[index + 1] ?? ""
                                onClicked: {
                                    page.tool.openSet(index + 1);
                                    page.focusNextAction();
                                }
                            }
                        }
                    }
                }
                Button {
                    id: openFile

                    objectName: "openSet"
                    Layout.fillWidth: true
                    text: qsTr("Open set work…")
                    iconName: "folder"
                    primary: !page.hasSet
                    quiet: page.hasSet
                    onClicked: page.tool.chooseFile()
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
