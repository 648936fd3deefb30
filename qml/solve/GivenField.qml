import QtQuick
import Glassbox.Solve
import Glassbox.Ui

// One of the values that a program starts with, under its name.
Column {
    id: field

    required property ProgramRun run
    required property int index
    required property real widest

    readonly property givenValue given: run.given[index]

    Label {
        text: field.given.name
        font.family: Theme.codeFamily
        font.pixelSize: Theme.smallFont
    }
    TextField {
        objectName: "given" + field.index
        width: Theme.px(90)
        visible: field.given.words.length === 0
        label: field.given.name
        onTextEdited: invalid = !field.run.give(field.index, text)
        Component.onCompleted: text = field.given.words.length > 0 ? "" : Format.digits(Number(field.given.text))
    }
    Choice {
        objectName: "givenWord" + field.index
        width: Math.min(implicitWidth, field.widest)
        visible: options.length > 0
        label: field.given.name
        options: field.given.words
        currentIndex: field.given.words.indexOf(field.given.text)
        onChosen: word => field.run.give(field.index, options[word])
    }
}
