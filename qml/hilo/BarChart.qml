import QtQuick
import QtQuick.Layouts
import Glassbox.Ui

// Chances as groups of bars. One group is chosen, by pointer or arrow keys, and read out above.
// The bars of a group stand in the order of the legend, and the last is hollow.
ColumnLayout {
    id: chart

    property string title
    property var names: []  // One for each series.
    property var series: [] // Each a list of chances, one for each group.
    property var labels: [] // One for each group.
    property string chosenText
    property int chosen
    property int places: 1

    readonly property int group: Math.max(0, Math.min(chosen, labels.length - 1))
    readonly property real tallest: Math.max(0.01, ...series.map(values => Math.max(...values)))
    readonly property var colors: [Theme.dark ? Theme.sun : "#c77c0a", Theme.accent, Theme.text].slice(3 - series.length)

    signal picked(int group)

    function reading(index: int): string {
        //: The name of a strategy, and a chance in per cent.
        return qsTr("%1: %2%").arg(names[index]).arg(Format.decimal(100 * (series[index][group] ?? 0), places));
    }

    spacing: Theme.px(3)

    component Bar: Rectangle {
        property bool hollow
        property color ink

        color: hollow ? "transparent" : ink
        border.color: ink
        border.width: hollow ? Math.max(1, Math.min(Theme.px(2), Math.floor(width / 4))) : 0
    }

    Label {
        Layout.fillWidth: true
        text: chart.title
        font.bold: true
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Label {
            text: chart.chosenText
            font.pixelSize: Theme.smallFont
            font.bold: true
            wrapMode: Text.NoWrap
        }
        Repeater {
            model: chart.series.length

            Row {
                id: entry

                required property int index

                spacing: Theme.px(4)

                Bar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(11)
                    height: width
                    ink: chart.colors[entry.index]
                    hollow: entry.index === chart.series.length - 1
                }
                Label {
                    objectName: "reading" + entry.index
                    text: chart.reading(entry.index)
                    font.pixelSize: Theme.smallFont
                    wrapMode: Text.NoWrap
                }
            }
        }
    }
    Item {
        id: plot

        readonly property real groupWidth: width / Math.max(1, chart.labels.length)
        readonly property real floor: height - Theme.px(20)
        readonly property int labelStep: Math.ceil(Theme.px(10 + 8 * Math.max(0, ...chart.labels.map(label => label.length))) / Math.max(1, groupWidth))

        function choose(group: int): void {
            chart.picked(Math.max(0, Math.min(group, chart.labels.length - 1)));
        }

        objectName: "plot"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: Theme.px(80)
        activeFocusOnTab: true

        Accessible.role: Accessible.Chart
        Accessible.name: [chart.title, chart.chosenText].concat(chart.series.map((_, index) => chart.reading(index))).join(" ")
        Keys.onLeftPressed: choose(chart.group - 1)
        Keys.onRightPressed: choose(chart.group + 1)

        Rectangle {
            x: chart.group * plot.groupWidth
            width: plot.groupWidth
            height: plot.floor
            color: Theme.accentSoft
        }
        Rectangle {
            y: plot.floor
            width: plot.width
            height: Theme.px(1)
            color: Theme.border
        }
        Repeater {
            model: chart.labels.length * chart.series.length

            Bar {
                required property int index

                readonly property int place: index % chart.series.length
                readonly property int group: index / chart.series.length
                readonly property real chance: chart.series[place]?.[group] ?? 0

                x: Math.round((group + 0.1 + 0.8 * place / chart.series.length) * plot.groupWidth)
                y: plot.floor - height
                width: Math.max(1, Math.floor(0.8 * plot.groupWidth / chart.series.length))
                height: Math.ceil((plot.floor - Theme.px(4)) * chance / chart.tallest)
                ink: chart.colors[place] ?? Theme.text
                hollow: place === chart.series.length - 1
            }
        }
        Repeater {
            model: Math.ceil(chart.labels.length / plot.labelStep)

            Text {
                required property int index

                x: Math.max(0, Math.min(plot.width - width, (index * plot.labelStep + 0.5) * plot.groupWidth - width / 2))
                y: plot.floor + Theme.px(1)
                text: chart.labels[index * plot.labelStep] ?? ""
                color: Theme.muted
                font.pixelSize: Theme.px(12)
            }
        }
        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onPositionChanged: plot.choose(mouseX / plot.groupWidth)
            onPressed: plot.choose(mouseX / plot.groupWidth)
        }
        FocusRing {
            visible: plot.activeFocus
        }
    }
}
