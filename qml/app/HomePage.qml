import QtQuick
import QtQuick.Layouts
import Glassbox.App
import Glassbox.Path
import Glassbox.Ui

// The map, over a bar that always shows Continue.
FocusScope {
    id: home

    // Its own width comes only after it is made, which would lay it out twice.
    readonly property int pageWidth: Theme.windowSize.width
    readonly property bool narrow: pageWidth < Theme.px(900)
    readonly property list<int> tools: Array.from(Shell.activities, (activity, place) => place).filter(place => place >= Shell.gameCount && !Shell.activities[place].forTeachers && Shell.offers(place))
    readonly property bool crowded: pageWidth < Theme.px(tools.length > 1 ? 1000 : 900) // The languages then go below the map.

    objectName: "homePage"
    focus: true

    Keys.onPressed: event => event.accepted = area.turnPage(event.key)

    ScrollArea {
        id: area

        width: home.pageWidth
        height: bar.y
        padding: 0
        spacing: 0
        clip: true

        Item {
            implicitHeight: map.height

            PathMap {
                id: map

                width: home.pageWidth
                room: area.height
                onRevealWanted: place => Qt.callLater(area.reveal, place)
            }
        }
        Loader {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            Layout.margins: Theme.gap
            active: home.crowded
            visible: active
            sourceComponent: LanguageChoice {}
        }
    }
    RowLayout {
        id: bar

        x: map.margin
        y: home.height - height
        width: home.pageWidth - 2 * x
        height: Theme.px(home.narrow ? 58 : 68)
        spacing: Theme.gap

        Loader {
            active: !home.crowded
            visible: active
            sourceComponent: LanguageChoice {}
        }
        Item {
            Layout.fillWidth: true
        }
        Repeater {
            model: home.tools.length

            Button {
                required property int index
                readonly property int place: home.tools[index] ?? Shell.gameCount
                readonly property activitySummary tool: Shell.activities[place]

                objectName: tool.name + "Card"
                text: tool.title
                iconName: tool.name
                key: home.tools.length > 1 && home.pageWidth < Theme.px(1100) ? "" : Format.digits(place + 1)
                iconOnly: home.tools.length > 1 && home.pageWidth < Theme.px(640)
                onClicked: Shell.open(place)

                Accessible.description: tool.tagline
            }
        }
        Button {
            objectName: "continue"
            Layout.preferredWidth: Math.max(implicitWidth, Theme.px(200))
            Layout.preferredHeight: bar.height - Theme.px(14)
            visible: LearningPath.here >= 0
            focus: true
            text: qsTr("Continue")
            iconName: "play"
            primary: true
            font.pixelSize: Theme.largeFont
            onClicked: LearningPath.open(LearningPath.here)

            Accessible.description: LearningPath.lessons[LearningPath.here]?.title ?? ""
        }
    }
}
