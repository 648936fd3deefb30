import QtQuick
import QtQuick.Layouts
import Glassbox.Author
import Glassbox.Editor
import Glassbox.Ui

// What pupils read, and the program that does it.
Card {
    id: card

    required property OwnTaskModel tool

    Component.onCompleted: {
        if (tool.title === "")
            title.forceActiveFocus();
        else
            editor.takeFocus();
    }

    TextField {
        id: title

        objectName: "taskTitle"
        Layout.fillWidth: true
        label: placeholderText
        placeholderText: qsTr("Title of the task")
        font.bold: true
        text: card.tool.title
        onTextEdited: card.tool.title = text
    }
    ProseField {
        objectName: "taskText"
        Layout.fillWidth: true
        placeholderText: qsTr("What should the program read, and what should it print?")
        text: card.tool.text
        onTextChanged: card.tool.text = text
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.px(4)

        Heading {
            Layout.fillWidth: true
            text: editor.label
            font.pixelSize: Theme.bodyFont
        }
        Choice {
            objectName: "modelNotation"
            label: qsTr("Notation")
            options: [qsTr("Pseudocode"), "Python", "C"]
            currentIndex: card.tool.notation
            optionFocusPolicy: Qt.TabFocus
            onChosen: index => card.tool.notation = index
        }
        Button {
            objectName: "solutionFromFile"
            text: qsTr("Take the model solution from a file")
            iconName: "folder"
            iconOnly: true
            quiet: true
            onClicked: card.tool.askForSolution()
        }
    }
    CodeEditor {
        id: editor

        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: Theme.px(180)
        fieldName: "modelCode"
        label: qsTr("Model solution")
        placeholder: qsTr("Write a program that does it.")
        history: card.tool.solutionHistory
        text: card.tool.solution
        notation: card.tool.notation
        problem: problem.text
        problemStart: card.tool.program.problemStart
        problemEnd: card.tool.program.problemEnd
        onEdited: card.tool.solution = text
    }
    ProblemBar {
        id: problem

        Layout.fillWidth: true
        program: card.tool.program
        editor: editor
    }
}
