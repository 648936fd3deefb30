import QtQuick
import QtQuick.Layouts
import Glassbox.Author
import Glassbox.Ui

// The number of cases with a few of them, or the case in which the model solution fails.
ColumnLayout {
    id: findings

    required property OwnTaskModel tool

    readonly property LiveStudy study: tool.study
    // A model that cannot be read has its problem under the editor.
    readonly property string finding: study.summary || (tool.program.reads ? study.refusal : "")

    spacing: Theme.px(8)
    onFindingChanged: if (finding) Announcer.say(finding)

    component Cell: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
    }

    Notice {
        Layout.fillWidth: true
        visible: findings.tool.solution === ""
        text: qsTr("You write no test cases. Glassbox runs each answer beside your model solution, on every input in the ranges.")
    }
    Button {
        objectName: "examples"
        Layout.fillWidth: true
        visible: findings.tool.solution === ""
        text: qsTr("Start from an example")
        iconName: "hint"
        onClicked: findings.tool.offerExamples(mapToGlobal(0, height))
    }
    Notice {
        objectName: "finding"
        Layout.fillWidth: true
        visible: text !== "" && findings.tool.solution !== ""
        text: findings.study.isBusy ? qsTr("Trying the model solution on every case…") : findings.finding
        tone: findings.study.isBusy ? Notice.Plain : findings.study.summary ? Notice.Good : Notice.Bad
    }
    Column {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        visible: findings.tool.cautions.length > 0
        spacing: Theme.smallGap

        Repeater {
            model: findings.tool.cautions.length

            Notice {
                required property int index

                objectName: "caution" + index
                width: parent?.width ?? 0
                text: findings.tool.cautions[index] ?? ""
                tone: Notice.Hint
            }
        }
    }
    RowLayout {
        visible: samples.count > 0

        Cell {
            text: qsTr("Input")
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
        Cell {
            text: qsTr("An answer must print")
            color: Theme.muted
            font.pixelSize: Theme.smallFont
        }
    }
    Column {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: Theme.px(4)

        Repeater {
            id: samples

            model: findings.study.sampleInputs.length

            RowLayout {
                id: sample

                required property int index

                width: parent?.width ?? 0

                Cell {
                    objectName: "sampleInput" + sample.index
                    text: findings.study.sampleInputs[sample.index] ?? ""
                }
                Cell {
                    objectName: "sampleResult" + sample.index
                    text: findings.study.sampleResults[sample.index] ?? ""
                    font.bold: true
                }
            }
        }
    }
}
