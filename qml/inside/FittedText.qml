import QtQuick
import Glassbox.Ui

// One centred line in a box of a set width. It shrinks rather than be cut.
Text {
    leftPadding: Theme.px(2)
    rightPadding: Theme.px(2)
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Theme.px(5)
    textFormat: Text.PlainText
}
