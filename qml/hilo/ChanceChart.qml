import QtQuick
import Glassbox.HiLo
import Glassbox.Ui

// The exact chance of winning within n tries, random against halving.
BarChart {
    required property HiLoInside lab

    readonly property int rangeTop: lab.rangeTop
    readonly property int maxTries: lab.maxTries
    readonly property var chances: lab.chancesWithin(rangeTop)

    title: qsTr("The exact chance of winning")
    names: [qsTr("Halving"), qsTr("Random")]
    series: [chances.halving, chances.random]
    labels: chances.random.map((_, index) => Format.number(index + 1))
    chosenText: qsTr("Within %Ln tries:", "", group + 1)
    chosen: maxTries - 1
    places: 4
    onPicked: group => chosen = group
    onMaxTriesChanged: chosen = maxTries - 1
}
