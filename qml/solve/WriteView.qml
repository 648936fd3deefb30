import QtQuick
import QtQuick.Layouts
import Glassbox.Solve
import Glassbox.Write

WriteFrame {
    id: view

    readonly property SolveWriteModel solve: model as SolveWriteModel

    hasTrialPage: solve.canRun

    Connections {
        target: view.solve.run

        function onStarted(): void {
            view.showResults();
        }
    }
    RunCard {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: view.solve.isProgramTask
        run: view.solve.run
        prints: view.solve.prints
    }
    Item {
        Layout.fillHeight: true
        visible: !view.solve.isProgramTask
    }
}
