import QtQuick
import Glassbox.Ui

// The colours of an answer's parts, in the editor and on the palette.
QtObject {
    readonly property color name: Theme.dark ? "#7fe0da" : "#09616a"
    readonly property color call: Theme.dark ? "#a9c1ff" : "#2c4a9c"
    readonly property color keyword: Theme.dark ? "#d7b8ff" : "#6a35ad"
    readonly property color literal: Theme.warning
}
