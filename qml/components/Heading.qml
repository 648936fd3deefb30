import QtQuick

Label {
    font.pixelSize: Theme.largeFont
    font.bold: true

    Accessible.role: Accessible.Heading
}
