import QtQuick
import QtQuick.Layouts
import Glassbox.Ui
import Glassbox.Editor

// A program as a flowchart, a struktogram or numbered steps. See docs/internals.md.
OuterColumn {
    id: pane

    property alias program: drawn.program
    property alias form: drawn.form
    property alias litStart: canvas.litStart // The running step's place in the text. Both are 0 if none runs.
    property alias litEnd: canvas.litEnd
    property string fileName: "chart"        // Suggested, without its ending.

    readonly property bool isEmpty: drawn.size.width === 0

    spacing: Theme.smallGap

    component Tool: Button {
        implicitWidth: Theme.px(34)
        implicitHeight: Theme.px(34)
        horizontalPadding: 0
        iconOnly: true
        focusPolicy: Qt.TabFocus
    }

    LiveChart {
        id: drawn

        active: pane.visible
        language: Settings.language
        // What the schools of that language teach.
        form: Settings.language === "hu" ? LiveChart.Struktogram : LiveChart.Flowchart
        onLaidOut: outcome.text = ""
        onSaved: (message, failed) => {
            outcome.text = message;
            outcome.tone = failed ? Notice.Bad : Notice.Good;
            Announcer.say(message);
        }
    }
    Choice {
        id: forms

        objectName: "chartForm"
        Layout.fillWidth: true
        label: qsTr("Kind of chart")
        options: [qsTr("Flowchart"), qsTr("Struktogram"), qsTr("Steps")]
        currentIndex: drawn.form
        optionFocusPolicy: Qt.TabFocus
        onChosen: index => {
            drawn.form = index;
            canvas.chosenZoom = 0;
            canvas.scrollTo(0, 0);
        }
    }
    ChartCanvas {
        id: canvas

        objectName: "chart"
        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: Theme.px(150)
        chart: drawn
        faded: drawn.program !== null && !drawn.program.reads
        Accessible.name: forms.options[drawn.form]

        Label {
            objectName: "noChart"
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.largeGap
            visible: pane.isEmpty
            horizontalAlignment: Text.AlignHCenter
            text: drawn.refusal || qsTr("The chart appears here as soon as the program can be read.")
            color: Theme.muted
        }
        Row {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Theme.px(14)
            spacing: Theme.px(4)
            visible: !pane.isEmpty

            Tool {
                objectName: "zoomOut"
                text: qsTr("Smaller")
                iconName: "minus"
                onClicked: canvas.zoomBy(-1)
            }
            Tool {
                objectName: "zoomIn"
                text: qsTr("Larger")
                iconName: "plus"
                onClicked: canvas.zoomBy(1)
            }
            Tool {
                objectName: "saveChart"
                text: qsTr("Save the chart")
                iconName: "save"
                onClicked: drawn.askToSave(pane.fileName)
            }
        }
    }
    Notice {
        id: outcome

        objectName: "chartSaved"
        Layout.fillWidth: true
        visible: text !== ""
        padding: Theme.smallGap
    }
}
