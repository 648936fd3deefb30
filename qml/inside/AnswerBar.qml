import QtQuick
import QtQuick.Layouts
import Glassbox.Inside
import Glassbox.Ui

// Takes the answer to Predict mode's question: true or false, or a number.
RowLayout {
    id: bar

    required property Inspector inspector

    readonly property string question: inspector.narrator.question
    readonly property bool asksTruth: inspector.narrator.asksTruth
    readonly property real limit: NumberReader.largestSeed

    spacing: Theme.smallGap
    onQuestionChanged: {
        if (question !== "")
            begin();
    }
    Component.onCompleted: begin()

    function begin(): void {
        field.clear();
        field.invalid = false;
        if (inspector.narrator.asksTruth)
            yes.forceActiveFocus(Qt.TabFocusReason);
        else
            field.forceActiveFocus(Qt.TabFocusReason);
    }

    // For answering with the mouse alone. An empty field starts from the variable's present value.
    function nudge(amount: int): void {
        const typed = NumberReader.read(field.text, -limit, limit);
        field.text = Format.digits((isNaN(typed) ? inspector.narrator.askedValue : typed) + amount);
        field.invalid = false;
    }

    function check(): void {
        const number = NumberReader.read(field.text, -limit, limit);
        field.invalid = isNaN(number);
        if (field.invalid)
            Announcer.say(problem.text);
        else
            inspector.answerNumber(number);
    }

    Button {
        id: yes

        objectName: "answerTrue"
        Layout.fillWidth: true
        visible: bar.asksTruth
        text: bar.inspector.narrator.truthNames[1]
        iconName: "check"
        onClicked: bar.inspector.answerTruth(true)

        KeyNavigation.right: no
    }
    Button {
        id: no

        objectName: "answerFalse"
        Layout.fillWidth: true
        visible: bar.asksTruth
        text: bar.inspector.narrator.truthNames[0]
        iconName: "cross"
        onClicked: bar.inspector.answerTruth(false)
    }
    ColumnLayout {
        visible: !bar.asksTruth
        spacing: Theme.px(3)

        RowLayout {
            spacing: Theme.smallGap

            TextField {
                id: field

                objectName: "answerInput"
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(80)
                label: bar.question
                inputMethodHints: Qt.ImhPreferNumbers
                onAccepted: bar.check()
                onTextEdited: invalid = false

                Keys.onUpPressed: bar.nudge(1)
                Keys.onDownPressed: bar.nudge(-1)
            }
            ToolButton {
                objectName: "answerLess"
                text: qsTr("One less")
                iconName: "minus"
                autoRepeat: true
                onClicked: bar.nudge(-1)
            }
            ToolButton {
                objectName: "answerMore"
                text: qsTr("One more")
                iconName: "plus"
                autoRepeat: true
                onClicked: bar.nudge(1)
            }
            Button {
                objectName: "answerCheck"
                text: qsTr("Check")
                primary: true
                onClicked: bar.check()
            }
        }
        Label {
            id: problem

            objectName: "answerProblem"
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            visible: text !== ""
            text: field.invalid && Settings.language ? NumberReader.problemWith(field.text, -bar.limit, bar.limit) : ""
            color: Theme.bad
            font.pixelSize: Theme.smallFont
        }
    }
    Button {
        objectName: "answerReveal"
        Layout.alignment: Qt.AlignTop
        text: qsTr("Show me")
        quiet: true
        onClicked: bar.inspector.reveal()
    }
}
