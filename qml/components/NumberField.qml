import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// A labelled field for one whole number, read on Enter or on leaving it. Bad input stays in the
// field with its cause below. It only asks: bind `value`, and answer `onEntered`.
ColumnLayout {
    id: root

    property string label
    property real from: 0
    property real to: 100
    property real value
    property bool grouped: true
    property bool readsOnLeaving: true
    property alias field: field
    default property alias beside: row.data // Buttons that go beside the field.

    readonly property string shown: grouped ? Format.number(value) : Format.digits(value)
    readonly property string problem: field.invalid && Settings.language
                                      ? NumberReader.problemWith(field.text, from, to) : ""

    signal entered(real number)

    spacing: Theme.px(3)
    onShownChanged: {
        if (!field.invalid)
            reset();
    }
    onValueChanged: reset()
    Component.onCompleted: reset()

    function reset(): void {
        field.invalid = false;
        field.text = shown;
    }

    // Returns whether the text was a good number.
    function read(): bool {
        const number = NumberReader.read(field.text, from, to);
        field.invalid = isNaN(number);
        if (field.invalid) {
            Announcer.say(problem);
            return false;
        }
        entered(number);
        reset();
        return true;
    }

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: root.label
        color: Theme.muted
        font.pixelSize: Theme.smallFont

        Accessible.ignored: true
    }
    RowLayout {
        id: row

        spacing: Theme.smallGap

        TextField {
            id: field

            objectName: root.objectName + "Input"
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.px(100)
            label: root.label
            inputMethodHints: Qt.ImhPreferNumbers
            onAccepted: root.read()
            onTextEdited: invalid = false
            onActiveFocusChanged: {
                if (activeFocus)
                    selectAll();
                else if (root.readsOnLeaving && text !== root.shown && !invalid)
                    root.read();
            }

            Accessible.description: root.problem
            Keys.onEscapePressed: event => {
                event.accepted = text !== root.shown;
                root.reset();
            }
        }
    }
    Label {
        objectName: root.objectName + "Problem"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        visible: text !== ""
        text: root.problem
        color: Theme.bad
        font.pixelSize: Theme.smallFont
    }
}
