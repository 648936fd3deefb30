import QtQuick
import QtQuick.Layouts
import Glassbox.Author
import Glassbox.Editor
import Glassbox.Ui

// The ranges, what the checker makes of them, and on request the rest of the task.
Card {
    id: card

    required property OwnTaskModel tool
    property bool scrolls
    property bool showsMore

    padding: Theme.px(8)

    component Caption: Heading {
        Layout.fillWidth: true
        font.pixelSize: Theme.bodyFont
    }

    ScrollArea {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: card.scrolls ? Theme.px(200) : implicitHeight
        spacing: Theme.px(8)

        Caption {
            text: ranges.label
        }
        TextField {
            id: ranges

            objectName: "taskInputs"
            Layout.fillWidth: true
            label: qsTr("Ranges of the inputs")
            placeholderText: "1..20, -5..5"
            text: card.tool.inputs
            onTextEdited: card.tool.inputs = text
        }
        Label {
            Layout.fillWidth: true
            text: qsTr("One for each read. The last serves any further reads.")
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
        Findings {
            Layout.fillWidth: true
            Layout.fillHeight: false
            tool: card.tool
        }
        Button {
            objectName: "moreOfTask"
            Layout.maximumWidth: parent.width
            text: qsTr("Hints, starter and comparison")
            iconName: card.showsMore ? "fold" : "unfold"
            quiet: true
            onClicked: card.showsMore = !card.showsMore
        }
        ProseField {
            objectName: "taskHints"
            Layout.fillWidth: true
            visible: card.showsMore
            placeholderText: qsTr("Hints, one on each line")
            text: card.tool.hints
            onTextChanged: if (text !== card.tool.hints) card.tool.hints = text
        }
        CodeEditor {
            Layout.fillWidth: true
            implicitHeight: Theme.px(130)
            visible: card.showsMore
            fieldName: "starterCode"
            label: placeholder
            placeholder: qsTr("The code that pupils begin with.")
            history: card.tool.starterHistory
            text: card.tool.starter
            notation: card.tool.notation
            onEdited: card.tool.starter = text
        }
        Caption {
            visible: comparison.visible
            text: comparison.label
        }
        Choice {
            id: comparison

            objectName: "comparison"
            Layout.fillWidth: true
            visible: card.showsMore || currentIndex > 0
            label: qsTr("What is compared")
            options: [qsTr("Automatic"), qsTr("Last number"), qsTr("All numbers"), qsTr("Whole text"), qsTr("Phrases")]
            currentIndex: card.tool.comparison
            onChosen: index => {
                card.showsMore = card.showsMore || index === 0;
                card.tool.comparison = index;
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
