import QtQuick
import Glassbox.HiLo
import Glassbox.Ui
import Glassbox.Write

TrialFrame {
    id: page

    readonly property HiLoTrial hiLoTrial: trial as HiLoTrial

    talks: model.wholeProgram
    currentTab: talks ? 2 : 0 // A program's output, or the trace table.
    sceneHeight: Theme.px(270)
    scene: SeaScene {
        anchors.fill: parent
        board: page.hiLoTrial.board
        robot: !page.hiLoTrial.userGuesses

        NumberLine {
            objectName: "numberLine"
            board: page.hiLoTrial.board
            title: qsTr("Tries: %1").arg(Format.number(board.tries))
            named: !page.model.wholeProgram
            compact: true
            pickable: page.hiLoTrial.userGuesses && page.trial.inspector.terminal.awaitsInput
            onPicked: number => page.trial.inspector.terminal.submit(String(number))
        }
    }
}
