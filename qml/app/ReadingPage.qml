import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// A titled column of a width that is comfortable to read.
ScrollArea {
    id: page

    property alias title: heading.text

    padding: Theme.gap
    sidePadding: Math.max(Theme.gap, (width - Theme.px(740)) / 2)
    focus: true

    Keys.onUpPressed: scrollTo(contentY - Theme.px(60))
    Keys.onDownPressed: scrollTo(contentY + Theme.px(60))

    Heading {
        id: heading

        objectName: "sheetTitle"
        Layout.fillWidth: true
        font.pixelSize: Theme.titleFont
        onTextChanged: Announcer.say(heading.text)
    }
}
