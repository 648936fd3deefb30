import QtQuick
import Glassbox.Ui

// A picture with a tip. A click leaves the keyboard where it was, so Space still runs and pauses.
Button {
    iconOnly: true
    quiet: true
    focusPolicy: Qt.TabFocus
}
