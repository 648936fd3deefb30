import QtQuick
import QtQuick.Layouts
import Glassbox.Paper
import Glassbox.Ui

// What to print on the left, and the page as it will be printed on the right.
FocusScope {
    id: page

    required property WorksheetModel tool
    property bool picking

    focus: true
    Keys.onEscapePressed: event => {
        event.accepted = picking;
        stopPicking();
    }

    function stopPicking(): void {
        if (picking)
            source.forceActiveFocus();
        picking = false;
    }

    Connections {
        target: page.tool

        function onSourceChosen(): void {
            page.stopPicking();
        }
    }
    ScrollArea {
        id: side

        x: Theme.smallGap
        width: Math.min(Theme.px(350), page.width * 0.48)
        height: page.height - Theme.smallGap

        Card {
            Layout.fillWidth: true
            spacing: Theme.gap

            Heading {
                objectName: "sheetTitle"
                Layout.fillWidth: true
                text: page.tool.title
            }
            Button {
                id: source

                objectName: "pickSource"
                Layout.fillWidth: true
                focus: true
                text: page.picking ? qsTr("Back to the sheet") : qsTr("Another task or program")
                iconName: page.picking ? "back" : "folder"
                onClicked: page.picking = !page.picking
            }
            Choice {
                objectName: "sheetKind"
                Layout.fillWidth: true
                label: qsTr("Kind of exercise")
                options: [qsTr("Trace table"), qsTr("Predict"), qsTr("Truth table"), qsTr("Flowchart with gaps"), qsTr("Lines to order")]
                currentIndex: page.tool.exercise
                onChosen: index => page.tool.exercise = index
            }
            Choice {
                objectName: "sheetNotation"
                Layout.fillWidth: true
                visible: page.tool.offersNotations
                label: qsTr("Notation")
                options: [qsTr("Pseudocode"), "Python", "C"]
                currentIndex: page.tool.notation
                onChosen: index => page.tool.notation = index
            }
            RowLayout {
                Layout.fillWidth: true
                spacing: Theme.gap

                NumberField {
                    objectName: "sheetCopies"
                    Layout.alignment: Qt.AlignTop
                    Layout.preferredWidth: Theme.px(100)
                    label: qsTr("Copies")
                    from: 1
                    to: page.tool.mostCopies
                    value: page.tool.copies
                    onEntered: number => page.tool.copies = number
                }
                SeedField {
                    objectName: "sheetSeed"
                    Layout.alignment: Qt.AlignTop
                    Layout.preferredWidth: Theme.px(170)
                    value: page.tool.seed
                    onEntered: number => page.tool.seed = number
                    onShuffled: page.tool.shuffle()
                }
            }
            Button {
                objectName: "saveSheets"
                Layout.fillWidth: true
                text: qsTr("Save sheets and key")
                iconName: "save"
                primary: true
                enabled: page.tool.refusal === ""
                onClicked: page.tool.askWhereToSave()
            }
            Notice {
                objectName: "sheetNote"
                Layout.fillWidth: true
                visible: text !== ""
                text: page.tool.note
                tone: page.tool.noteIsBad ? Notice.Bad : Notice.Good
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
    Item {
        anchors.fill: parent
        anchors.leftMargin: side.x + side.width
        anchors.rightMargin: Theme.smallGap
        anchors.bottomMargin: Theme.smallGap

        SheetPreview {
            anchors.fill: parent
            visible: !page.picking
            tool: page.tool
        }
        Loader {
            anchors.fill: parent
            active: page.picking

            sourceComponent: SourcePicker {
                tool: page.tool
            }
        }
    }
}
