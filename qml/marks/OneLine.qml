import QtQuick
import Glassbox.Ui

// A name or a title of any length, in a cell. It is said in full elsewhere on the page.
Text {
    id: line

    property string whole
    property bool keepsEnd // Namesakes differ only there.

    text: metrics.elidedText
    color: Theme.text
    font.pixelSize: Theme.smallFont
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter

    Accessible.role: Accessible.StaticText
    Accessible.name: whole

    TextMetrics {
        id: metrics

        text: line.whole
        font: line.font
        elide: line.keepsEnd ? Text.ElideMiddle : Text.ElideRight
        elideWidth: line.width - Theme.px(3) // Shaping may widen what is left.
    }
}
