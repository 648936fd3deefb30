import QtQuick
import Glassbox.Inside
import Glassbox.Ui
import Glassbox.Write

// A program with no game has its console for a scene.
TrialFrame {
    id: view

    addsConsole: false
    offersConsole: false
    sceneHeight: Theme.px(130)
    scene: ConsolePane {
        anchors.fill: parent
        inspector: view.inspector
    }
}
