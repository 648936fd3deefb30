import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

ColumnLayout {
    required property PageModel tool

    spacing: Theme.gap

    HelpSection {
        title: qsTr("Set work")
        text: qsTr("Do the tasks in any order. What you type is saved by itself. In a test you can run your program, but Glassbox does not say whether it is right.")
    }
    HelpSection {
        title: qsTr("Hand in")
        text: qsTr("Hand in makes one file with all your answers, and how many tries and hints you used. Glassbox sends it nowhere: give it to your teacher, on a USB stick for example.")
        picture: "qrc:/art/homework/tray.svg"
    }
}
