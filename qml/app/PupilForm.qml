import QtQuick
import QtQuick.Layouts
import Glassbox.App
import Glassbox.Ui

// The name and the picture of a new pupil, or of one who is there.
Card {
    id: form

    property string folder // Empty for a new pupil.
    property int picture
    property string justAdded // While a teacher types a class in, Enter adds and stays.

    readonly property bool adding: folder === ""
    readonly property list<string> animalNames: [qsTr("Fox"), qsTr("Panda"), qsTr("Frog"), qsTr("Cat"), qsTr("Tiger"), qsTr("Rabbit"),
        qsTr("Elephant"), qsTr("Monkey"), qsTr("Penguin"), qsTr("Koala"), qsTr("Lion"), qsTr("Bear")]

    signal finished

    padding: Theme.largeGap
    spacing: Theme.gap

    function begin(pupilFolder: string, name: string, face: int): void {
        folder = pupilFolder;
        picture = face;
        field.text = name;
        field.selectAll();
        field.forceActiveFocus();
    }

    function addAndPlay(): void {
        const made = Pupils.add(field.text, picture);
        if (made === "")
            return;
        Pupils.choose(made);
        finished();
    }

    function addAndStay(): void {
        const name = field.text.trim();
        if (Pupils.add(name, picture) === "")
            return;
        justAdded = name;
        Announcer.say(added.text);
        begin("", "", Pupils.rarestPicture());
    }

    function save(): void {
        if (Pupils.rename(folder, field.text, picture))
            finished();
    }

    Keys.onEscapePressed: finished()

    RowLayout {
        spacing: Theme.largeGap

        PupilFace {
            size: Theme.px(88)
            picture: form.picture
        }
        ColumnLayout {
            spacing: Theme.smallGap

            Label {
                Layout.fillWidth: true
                text: field.label
                font.bold: true
            }
            TextField {
                id: field

                objectName: "pupilName"
                Layout.fillWidth: true
                label: qsTr("Name", "a pupil's")
                invalid: Pupils.problem !== ""
                font.pixelSize: Theme.px(22)
                inputMethodHints: Qt.ImhNoPredictiveText
                onTextEdited: Pupils.problem = ""
                onAccepted: !form.adding ? form.save() : form.justAdded ? form.addAndStay() : form.addAndPlay()
            }
        }
    }
    GridLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: false
        columns: 6
        columnSpacing: Theme.px(4)
        rowSpacing: Theme.px(4)

        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Your picture")

        Repeater {
            id: faces

            model: form.animalNames.length

            Button {
                id: choice

                required property int index

                function pick(step: int): void {
                    form.picture = (index + step + faces.count) % faces.count;
                    faces.itemAt(form.picture).forceActiveFocus(Qt.TabFocusReason);
                }

                objectName: "face" + index
                horizontalPadding: Theme.px(5)
                text: form.animalNames[index]
                quiet: true
                primary: index === form.picture
                activeFocusOnTab: primary || activeFocus
                contentItem: PupilFace {
                    size: Theme.px(Theme.windowSize.width < Theme.px(600) ? 48 : 66)
                    picture: choice.index
                }
                onClicked: form.picture = index

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: primary
                Keys.onLeftPressed: pick(-1)
                Keys.onRightPressed: pick(1)
                Keys.onUpPressed: pick(-6)
                Keys.onDownPressed: pick(6)
            }
        }
    }
    Notice {
        id: added

        objectName: "pupilAdded"
        Layout.fillWidth: true
        visible: form.justAdded !== ""
        tone: Notice.Good
        //: %1 is a pupil's name.
        text: qsTr("Added: %1").arg(form.justAdded)
    }
    Notice {
        objectName: "pupilHint"
        Layout.fillWidth: true
        visible: text !== ""
        tone: Notice.Hint
        text: Pupils.isTaken(field.text, form.folder) ? qsTr("Another pupil has this name. A number and the picture will tell the two apart.")
              //: %1 is "First pupil".
              : form.adding && Pupils.unnamed && !form.justAdded ? qsTr("A new pupil starts with no stars. The work so far stays with: %1").arg(Pupils.unnamed) : ""
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(8)

        Button {
            objectName: form.adding ? "addAndPlay" : "savePupil"
            text: form.adding ? qsTr("Add and play") : qsTr("Save")
            iconName: form.adding ? "play" : "check"
            primary: !form.justAdded
            onClicked: form.adding ? form.addAndPlay() : form.save()
        }
        Button {
            objectName: "addAndStay"
            visible: form.adding
            text: qsTr("Add, then the next")
            iconName: "add-pupil"
            primary: form.justAdded !== ""
            onClicked: form.addAndStay()
        }
        Button {
            objectName: "removePupil"
            visible: !form.adding && Pupils.count > 1
            text: qsTr("Remove this pupil")
            iconName: "minus"
            onClicked: {
                Pupils.remove(form.folder);
                form.finished();
            }
        }
        Button {
            objectName: "closeForm"
            text: form.justAdded ? qsTr("Done") : qsTr("Not now")
            quiet: true
            onClicked: form.finished()
        }
    }
}
