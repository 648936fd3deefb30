import QtQuick
import Glassbox.Ui

// Words that shrink to fit a box in the picture. They are fitted in the stage's units and then
// scaled, since fitting them in pixels would load more font sizes at every size of the stage.
Label {
    required property rect box
    required property real unit

    x: box.x * unit
    y: box.y * unit
    width: box.width
    height: box.height
    scale: unit
    transformOrigin: Item.TopLeft
    color: Theme.ink
    font.bold: true
    fontSizeMode: Text.Fit
    minimumPixelSize: 6
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}
