import QtQuick
import QtQuick.Layouts
import Glassbox.App
import Glassbox.Ui

// "Who is playing?", where pupils are also added, renamed, removed and brought back.
ScrollArea {
    id: page

    property bool editing
    property bool naming
    property string removedFolder
    property string removedLabel

    readonly property list<pupilSummary> pupils: Pupils.revision >= 0 ? Pupils.matching(search.text, false) : []
    readonly property list<pupilSummary> removed: Pupils.revision >= 0 ? Pupils.matching(search.text, true) : []
    readonly property bool many: Pupils.count > 9
    readonly property real room: width - 2 * sidePadding

    objectName: "pupilsPage"
    padding: Theme.smallGap
    sidePadding: Theme.px(20)
    focus: true
    Component.onCompleted: Qt.callLater(begin)
    Component.onDestruction: Pupils.problem = ""

    function begin(): void {
        Pupils.refresh();
        search.text = Pupils.wantedName;
        focusPlayer();
        Announcer.say(Pupils.problem || heading.text);
    }

    function focusPlayer(): void {
        grid.focusTile(Math.max(0, Array.from(pupils).findIndex(pupil => pupil.folder === Pupils.playing.folder)));
    }

    function openForm(folder: string, name: string, picture: int): void {
        Pupils.problem = removedFolder = "";
        naming = true;
        (form.item as PupilForm).begin(folder, name, picture);
    }

    function closeForm(): void {
        Pupils.problem = search.text = "";
        editing = naming = false;
        focusPlayer();
    }

    function choose(index: int): void {
        const pupil = pupils[index];
        if (editing || (pupil.name === "" && pupil.folder === Pupils.playing.folder))
            openForm(pupil.folder, pupil.name, pupil.picture);
        else
            Pupils.choose(pupil.folder);
    }

    function bringBack(folder: string): void {
        if (!Pupils.bringBack(folder))
            return;
        removedFolder = "";
        editing = false;
        grid.focusTile(Array.from(pupils).findIndex(pupil => pupil.folder === folder));
    }

    // Typing anywhere looks for a name.
    Keys.onPressed: event => {
        event.accepted = !naming && event.text > " " && event.key !== Qt.Key_Delete
                         && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
        if (event.accepted) {
            search.text += event.text;
            search.forceActiveFocus();
        } else {
            event.accepted = turnPage(event.key);
        }
    }

    Connections {
        target: Pupils

        function onRemoved(folder: string, label: string): void {
            page.removedFolder = folder;
            page.removedLabel = label;
            undo.forceActiveFocus(Qt.TabFocusReason);
            Announcer.say(removal.text);
        }

        function onProblemChanged(): void {
            if (Pupils.problem)
                Announcer.say(Pupils.problem);
        }
    }

    Item {
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        Layout.maximumHeight: Theme.px(70)
        visible: !page.many || page.naming
    }
    GridLayout {
        Layout.fillHeight: false
        Layout.bottomMargin: page.many ? 0 : Theme.gap
        columns: page.many && page.room > Theme.px(640) ? 2 : 1

        Heading {
            id: heading

            objectName: "sheetTitle"
            Layout.fillWidth: true
            text: page.naming && (form.item as PupilForm)?.adding ? qsTr("Add a pupil")
                  : page.naming ? qsTr("Name and picture") : page.editing ? qsTr("Pick a pupil to change") : qsTr("Who is playing?")
            horizontalAlignment: page.many && !page.naming ? Text.AlignLeft : Text.AlignHCenter
            font.pixelSize: Theme.px(page.many ? 26 : 32)
        }
        TextField {
            id: search

            objectName: "findPupil"
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Theme.px(260)
            visible: !page.naming && (page.many || text !== "" || activeFocus)
            label: qsTr("Type your name")
            placeholderText: label
            onAccepted: page.pupils.length === 1 ? page.choose(0) : grid.focusTile(0)

            Keys.onDownPressed: grid.focusTile(0)
            Keys.onEscapePressed: event => {
                event.accepted = text !== "";
                clear();
                page.focusPlayer();
            }
        }
    }
    Notice {
        objectName: "pupilProblem"
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(page.room, Theme.px(600))
        visible: text !== ""
        tone: Notice.Bad
        text: Pupils.problem
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.px(600)
        Layout.fillHeight: false
        visible: page.removedFolder !== ""
        spacing: Theme.px(8)

        Notice {
            id: removal

            objectName: "pupilRemoved"
            Layout.fillWidth: true
            //: %1 is a pupil's name.
            text: qsTr("Removed: %1. Their work is kept.").arg(page.removedLabel)
        }
        Button {
            id: undo

            objectName: "undoRemoval"
            text: qsTr("Undo")
            iconName: "undo"
            onClicked: page.bringBack(page.removedFolder)
        }
    }
    Loader {
        id: form

        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(page.room, Theme.px(600))
        active: page.naming
        visible: active
        sourceComponent: PupilForm {
            onFinished: page.closeForm()
        }
    }
    PupilGrid {
        id: grid

        Layout.alignment: Qt.AlignHCenter
        visible: !page.naming
        pupils: page.pupils
        room: page.room
        large: !page.many && page.height > Theme.px(400)
        editing: page.editing
        onChosen: index => page.choose(index)
        onAddWanted: page.openForm("", search.text, Pupils.rarestPicture())
    }
    Button {
        objectName: "editPupils"
        Layout.alignment: Qt.AlignHCenter
        visible: !page.naming
        text: page.editing ? qsTr("Done") : Pupils.count > 1 || page.removed.length > 0 ? qsTr("Rename, remove or bring back") : qsTr("Name and picture")
        iconName: page.editing ? "check" : "pencil"
        quiet: !page.editing
        onClicked: {
            if (Pupils.count === 1 && page.removed.length === 0 && page.pupils.length === 1) {
                page.openForm(page.pupils[0].folder, page.pupils[0].name, page.pupils[0].picture);
            } else {
                page.editing = !page.editing;
                page.focusPlayer();
            }
        }
    }
    Column {
        id: removedList

        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Math.min(page.room, Theme.px(480))
        visible: !page.naming && page.removed.length > 0 && (page.editing || search.text !== "")
        spacing: Theme.smallGap

        Repeater {
            model: page.removed.length

            RowLayout {
                id: row

                required property int index

                width: removedList.width
                spacing: Theme.gap

                PupilFace {
                    size: Theme.px(40)
                    picture: page.removed[row.index]?.picture ?? 0
                    opacity: 0.6
                }
                Label {
                    id: who

                    Layout.fillWidth: true
                    //: %1 is a pupil's name.
                    text: qsTr("Removed: %1").arg(page.removed[row.index]?.label ?? "")
                }
                Button {
                    objectName: "bringBack" + row.index
                    text: qsTr("Bring back")
                    iconName: "undo"
                    onClicked: page.bringBack(page.removed[row.index].folder)

                    Accessible.description: who.text
                }
            }
        }
    }
    Item {
        Layout.fillHeight: true
        Layout.preferredHeight: 1

        // A meadow, where there is room for it.
        Picture {
            x: -page.sidePadding
            y: parent.height + page.padding - Math.floor(height * 0.9) // Its lower edge is bare.
            width: page.width
            height: Math.ceil(width * 270 / 1600)
            visible: y >= 0
            source: "qrc:/art/path/land-pet-" + (Theme.dark ? "night.svg" : "day.svg")
            fillMode: Picture.Stretch
        }
    }
}
