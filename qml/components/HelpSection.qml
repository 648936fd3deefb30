import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// A part of a how-to-play page: a heading, a paragraph, and whatever children it is given.
Card {
    id: section

    property string title
    property string text
    property url picture

    Layout.fillWidth: true
    padding: Theme.largeGap

    RowLayout {
        spacing: Theme.largeGap

        Picture {
            Layout.preferredWidth: Theme.px(84)
            Layout.preferredHeight: Theme.px(84)
            Layout.alignment: Qt.AlignTop
            visible: section.picture.toString() !== ""
            source: section.picture
        }
        ColumnLayout {
            spacing: Theme.smallGap

            Heading {
                Layout.fillWidth: true
                text: section.title
                color: Theme.accent
            }
            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: section.text
            }
        }
    }
}
