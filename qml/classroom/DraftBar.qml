import QtQuick
import QtQuick.Layouts
import Glassbox.Classroom
import Glassbox.Ui

// New, open and the shelf; then the tab's own buttons; and below them what there is to say.
Column {
    id: bar

    required property DraftTab tool
    required property string shelfText
    default property alias actions: actions.data

    readonly property bool roomy: Window.width >= Theme.px(940)

    spacing: Theme.smallGap

    RowLayout {
        width: bar.width
        spacing: Theme.px(4)

        Button {
            objectName: "newDraft"
            text: qsTr("New")
            iconName: "new-file"
            iconOnly: !bar.roomy
            onClicked: bar.tool.startNew()
        }
        Button {
            objectName: "openDraft"
            text: qsTr("Open")
            iconName: "folder"
            iconOnly: !bar.roomy
            onClicked: bar.tool.open()
        }
        Button {
            objectName: "shelf"
            visible: bar.tool.hasShelf
            text: bar.shelfText
            iconName: "recent"
            iconOnly: !bar.roomy
            onClicked: bar.tool.offerShelf(mapToGlobal(0, height))
        }
        Item {
            Layout.fillWidth: true
        }
        RowLayout {
            id: actions

            Layout.fillWidth: false
            spacing: Theme.px(4)
        }
    }
    Notice {
        objectName: "draftNote"
        width: bar.width
        visible: text !== ""
        text: bar.tool.note
        tone: bar.tool.noteIsRefusal ? Notice.Bad : Notice.Good
    }
    OfferNotice {
        objectName: "aside"
        width: bar.width
        visible: text !== ""
        text: bar.tool.asideNote
        tone: Notice.Hint

        Button {
            objectName: "bringBack"
            text: qsTr("Bring it back")
            onClicked: bar.tool.bringBack()
        }
        Button {
            objectName: "dropAside"
            text: qsTr("Throw it away")
            iconName: "cross"
            iconOnly: !bar.roomy
            onClicked: bar.tool.dropAside()
        }
    }
}
