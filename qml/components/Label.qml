import QtQuick

// Text that wraps, is never read as markup, and is seen by a screen reader.
// In a layout, give it `Layout.fillWidth: true` so that it can wrap.
Text {
    color: Theme.text
    font.pixelSize: Theme.bodyFont
    textFormat: Text.PlainText
    wrapMode: Text.Wrap

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
