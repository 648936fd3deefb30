import QtQuick
import Glassbox.App
import Glassbox.Ui

// Who is playing, on the home screen. While there is one pupil and no name, it is only an icon.
Button {
    id: button

    property int room // For the name.

    readonly property bool alone: Pupils.count < 2 && Pupils.playing.name === ""

    objectName: "pupils"
    text: alone ? qsTr("Add a pupil") : shortened.elidedText || Pupils.playing.label
    iconName: alone ? "add-pupil" : ""
    picture: alone ? "" : face.source
    iconOnly: alone || room < Theme.px(40)
    quiet: alone
    horizontalPadding: Theme.px(8)
    focusPolicy: Qt.TabFocus
    onClicked: Shell.askWhoIsPlaying()

    Accessible.name: alone ? text : Pupils.playing.label
    Accessible.description: qsTr("Who is playing?")

    TextMetrics {
        id: shortened

        text: Pupils.playing.label
        font: button.font
        elide: Qt.ElideMiddle
        elideWidth: button.iconOnly ? Theme.px(300) : button.room
    }
    PupilFace {
        id: face

        visible: false
        picture: Pupils.playing.picture
    }
}
