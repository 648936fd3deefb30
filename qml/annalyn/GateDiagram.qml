import QtQuick
import Glassbox.Annalyn
import Glassbox.Ui

// The rule as a circuit, drawn on a board of 270 by 176 units. The four facts are its switches.
Item {
    id: diagram

    required property AnnalynInsideModel inside
    readonly property var facts: inside.camp.facts
    readonly property var circuit: inside.circuit
    readonly property real unit: Math.min(width / 270, height / 176)
    readonly property var drawing: draw(circuit, facts)

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Gate diagram")
    Accessible.description: circuit.words + " = " + circuit.value

    function railX(fact: int): real {
        return 13 + 27 * fact;
    }

    // Gives `paths` for wires and gates, `labels` for the gates, and the height of the `output`.
    function draw(rule: var, inputs: var): var {
        const wires = inputs.map((fact, i) => ({ path: `M${railX(i)} 44V174`, value: String(fact.value) }));
        const gates = [];
        const labels = [];
        const count = rule.terms.reduce((sum, term) => sum + term.literals.length, 0);
        const step = Math.min(34, 126 / count);
        let y = 112 - step * (count - 1) / 2;

        const outputs = rule.terms.map(term => {
            const top = y;
            for (const literal of term.literals) {
                const x = railX(literal.fact);
                const value = String(inputs[literal.fact].value);
                wires.push({ path: `M${x} ${y}H108`, value }, { path: `M108 ${y}H140`, value: literal.state });
                gates.push({ path: `M${x - 2.5} ${y}a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0`, value });
                if (literal.negated) {
                    gates.push({ path: `M108 ${y - 7}l14 7l-14 7zM122 ${y}a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0`,
                                 value: literal.state });
                }
                y += step;
            }
            const middle = (top + y - step) / 2;
            if (term.literals.length > 1) {
                const half = middle - top + 8;
                gates.push({ path: `M138 ${middle - half}h14a24 ${half} 0 0 1 0 ${2 * half}h-14z`, value: term.state });
                labels.push({ x: 156, y: middle, text: rule.and });
            }
            return { y: middle, value: term.state };
        });

        const output = (outputs[0].y + outputs[outputs.length - 1].y) / 2;
        outputs.forEach((from, i) => {
            const to = output + 22 * (outputs.length > 1 ? i / (outputs.length - 1) - 0.5 : 0);
            wires.push({ path: `M140 ${from.y}H183V${to}H204`, value: from.value });
        });
        wires.push({ path: `M204 ${output}H246`, value: rule.state });
        if (outputs.length > 1) {
            gates.push({ path: `M189 ${output - 21}q32 0 46 21q-14 21-46 21q11-21 0-42z`, value: rule.state });
            labels.push({ x: 212, y: output, text: rule.or });
        }
        return { paths: wires.concat(gates.map(gate => Object.assign(gate, { gate: true }))), labels, output };
    }

    Item {
        anchors.centerIn: parent
        width: 270 * diagram.unit
        height: 176 * diagram.unit

        Repeater {
            model: diagram.drawing.paths.length

            CircuitPath {
                required property int index
                readonly property var piece: diagram.drawing.paths[index]

                unit: diagram.unit
                path: piece?.path ?? ""
                value: piece?.value ?? ""
                gate: piece?.gate ?? false
            }
        }
        Repeater {
            model: diagram.drawing.labels

            Text {
                required property var modelData

                x: modelData.x * diagram.unit - width / 2
                y: modelData.y * diagram.unit - height / 2
                text: modelData.text
                color: Theme.text
                font.pixelSize: Math.max(1, 10 * diagram.unit)
                font.bold: true
                textFormat: Text.PlainText
            }
        }
        Repeater {
            model: diagram.facts.length

            Button {
                id: input

                required property int index
                readonly property var fact: diagram.facts[index]

                objectName: fact.id + "Input"
                x: diagram.railX(index) * diagram.unit - width / 2
                width: 26 * diagram.unit
                height: 44 * diagram.unit
                horizontalPadding: 0
                verticalPadding: 0
                text: fact.text
                key: fact.key
                quiet: true
                onClicked: diagram.inside.switchFact(index)

                Accessible.role: Accessible.CheckBox
                Accessible.checkable: true
                Accessible.checked: fact.value
                Accessible.onToggleAction: press()

                contentItem: Item {
                    Text {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: input.key
                        color: Theme.muted
                        font.pixelSize: Math.max(1, 12 * diagram.unit)
                        font.bold: true
                    }
                    Picture {
                        anchors.bottom: parent.bottom
                        width: parent.width
                        height: width
                        source: "qrc:/art/annalyn/face-" + input.fact.id + (input.fact.value ? "-awake" : "-asleep") + ".svg"
                    }
                }
            }
        }
        Rectangle {
            id: lamp

            readonly property bool lit: diagram.circuit.state === "true"

            x: 242 * diagram.unit
            y: diagram.drawing.output * diagram.unit - height / 2
            width: 28 * diagram.unit
            height: width
            radius: width / 2
            color: lit ? Theme.sun : Theme.sunken
            border.color: lit ? Theme.good : Theme.border
            border.width: Theme.px(lit ? 2 : 1)

            Icon {
                anchors.centerIn: parent
                size: 18 * diagram.unit
                name: lamp.lit ? "check" : diagram.circuit.state === "false" ? "cross" : ""
                tint: lamp.lit ? Theme.ink : Theme.bad
            }
        }
        Label {
            objectName: "ruleValue"
            x: 126 * diagram.unit
            width: parent.width - x
            horizontalAlignment: Text.AlignRight
            text: diagram.circuit.text + " = " + diagram.circuit.value
            color: lamp.lit ? Theme.good : diagram.circuit.state === "false" ? Theme.bad : Theme.muted
            font.pixelSize: Math.max(1, 14 * diagram.unit)
            font.bold: true
        }
    }
}
