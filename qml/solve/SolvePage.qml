import QtQuick
import Glassbox.Solve

// One task, in whichever view its model is in.
Loader {
    id: page

    required property SolveModel solving

    readonly property url shown: solving?.page ?? ""

    function show(): void {
        setSource(shown, solving ? { model: solving.write } : {});
        forceActiveFocus();
    }

    focus: true
    onShownChanged: show()
}
