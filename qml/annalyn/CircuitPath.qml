import QtQuick
import QtQuick.Shapes
import Glassbox.Ui

// A wire or a gate. It is thick when true, thin when false and dashed when it has no value.
Shape {
    id: shape

    required property string path // As in SVG, in the units of the diagram.
    required property real unit
    required property string value
    property bool gate

    readonly property bool known: value === "true" || value === "false"

    scale: unit
    transformOrigin: Item.TopLeft

    ShapePath {
        strokeColor: shape.value === "true" ? Theme.good : shape.known ? Theme.muted : Theme.border
        strokeWidth: shape.value === "true" ? (shape.gate ? 2 : 3) : 1.3
        strokeStyle: shape.known ? ShapePath.SolidLine : ShapePath.DashLine
        dashPattern: [2, 3]
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin
        fillColor: !shape.gate ? "transparent" : shape.value === "true" ? Theme.goodSoft : Theme.surface

        PathSvg {
            path: shape.path
        }
    }
}
