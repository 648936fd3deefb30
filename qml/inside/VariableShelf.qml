import QtQuick
import Glassbox.Inside
import Glassbox.Ui

// A box for each variable. The one that the lit line changed glows, and shows its old value too.
Flow {
    id: shelf

    property list<shownVariable> variables

    readonly property int count: variables.length
    // The Projector's large boxes, unless they would take a second row from the code.
    readonly property real boxScale: count * Theme.codePx(74) <= width ? Theme.codeScale : Theme.scale
    readonly property int rows: Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / px(74)))))
    readonly property int columns: Math.max(1, Math.ceil(count / rows))

    spacing: Theme.px(4)

    function px(size: real): int {
        return Math.round(size * boxScale);
    }

    Repeater {
        model: shelf.count

        Rectangle {
            id: box

            required property int index

            readonly property shownVariable variable: shelf.variables[index] ?? variable
            readonly property bool changed: variable.changed
            readonly property bool showsBefore: changed && variable.before !== "" && variable.before.length < 12
            readonly property string value: variable.value || "–"

            objectName: "variable" + index
            width: Math.floor((shelf.width + shelf.spacing) / shelf.columns) - shelf.spacing
            height: shelf.px(46)
            radius: Theme.smallRadius
            color: changed ? Theme.sun : ListingColours.shelf

            Accessible.role: Accessible.StaticText
            Accessible.name: !variable.value ? qsTr("%1: no value yet").arg(variable.name)
                             : changed && variable.before ? qsTr("%1: %2, was %3").arg(variable.name).arg(value).arg(variable.before)
                                                          : variable.name + ": " + value

            FittedText {
                y: Theme.px(2)
                width: box.width
                height: shelf.px(20)
                text: box.variable.name
                color: box.changed ? Theme.ink : ListingColours.muted
                font.pixelSize: shelf.px(12)
            }
            FittedText {
                y: shelf.px(19)
                width: box.width
                height: shelf.px(26)
                text: box.showsBefore ? box.variable.before + "→" + box.value : box.value
                minimumPixelSize: Theme.px(9)
                elide: Text.ElideRight
                color: box.changed ? Theme.ink : ListingColours.text
                font.pixelSize: shelf.px(17)
                font.bold: true
            }
        }
    }
}
