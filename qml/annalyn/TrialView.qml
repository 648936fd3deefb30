import QtQuick
import QtQuick.Layouts
import Glassbox.Annalyn
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

TrialFrame {
    id: page

    readonly property AnnalynTrial campTrial: trial as AnnalynTrial

    sceneHeight: Math.max(ruleButtons.implicitHeight, Theme.px(146))
    scene: GridLayout {
        anchors.fill: parent
        columns: ruleButtons.beside ? 2 : 1
        rowSpacing: Theme.px(8)
        columnSpacing: Theme.px(8)

        CampScene {
            Layout.fillWidth: true
            Layout.fillHeight: true
            camp: page.campTrial.camp
            switchable: true
            onSwitched: fact => page.campTrial.switchFact(fact)
        }
        RuleButtons {
            id: ruleButtons

            visible: page.model.wholeProgram
            beside: page.detailed || page.narrow
            camp: page.campTrial.camp
            current: page.campTrial.rule
            onChosen: rule => page.campTrial.rule = rule
        }
    }
    inputs: Notice {
        objectName: "outcome"
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.px(56)
        padding: Theme.px(7)
        text: page.campTrial.outcome
        tone: page.campTrial.mistaken ? Notice.Bad : Notice.Plain
    }
    // It holds the right answers.
    tabs: model.inTest ? [] : [truthTab]

    InsideTab {
        id: truthTab

        title: qsTr("Truth table")
        minimumHeight: Theme.px(160)

        TruthTable {
            objectName: "truthTable"
            rows: page.campTrial.rows
            current: page.campTrial.camp.row
            results: ["action-" + page.campTrial.camp.actions[page.campTrial.rule].id].concat(page.campTrial.showsAnswers ? ["your-answer"] : [])
            onChosen: row => page.campTrial.chooseRow(row)
        }
    }
}
