import QtQuick
// Every page needs it. Loaded here, it does not hold up the first one's compiling.
import QtQuick.Layouts // qmllint disable unused-imports
import Glassbox.App
import Glassbox.Ui

// The top bar, a notice if there is one, and the page.
Rectangle {
    id: root

    readonly property list<activitySummary> activities: Shell.activities
    readonly property bool covered: Shell.sheet !== Shell.None
    readonly property string widgetLook: [Theme.page, Theme.surface, Theme.text, Theme.accent, Theme.scale].join()

    color: Theme.page
    onWidgetLookChanged: Shell.themed(Theme.page, Theme.surface, Theme.text, Theme.accent, Theme.px(14))
    onCoveredChanged: (covered ? sheet : page).forceActiveFocus()

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }
    Binding {
        target: Theme
        property: "lightAccent"
        value: root.activities[Shell.current]?.lightAccent ?? Theme.homeLightAccent
    }
    Binding {
        target: Theme
        property: "darkAccent"
        value: root.activities[Shell.current]?.darkAccent ?? Theme.homeDarkAccent
    }
    Connections {
        target: Shell

        function onPageChanged(): void {
            if (page.source.toString() !== Shell.page.toString())
                page.setSource(Shell.page, Shell.propertiesOf(Shell.current));
            if (!root.covered)
                page.forceActiveFocus();
        }
    }

    TopBar {
        id: topBar

        width: parent.width
        title: root.activities[Shell.current]?.title ?? ""
    }
    Loader {
        id: notice

        x: Theme.gap
        y: topBar.height
        width: parent.width - 2 * x
        active: Notices.notice !== "" || Notices.unsaved !== ""
        source: "NoticeBar.qml"
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: topBar.height + (notice.active ? notice.height + Theme.smallGap : 0)

        Loader {
            id: page

            anchors.fill: parent
            visible: !root.covered
            enabled: visible
        }
        Loader {
            id: sheet

            anchors.fill: parent
            source: ["", "HelpPage.qml", "SettingsPage.qml", "PupilsPage.qml"][Shell.sheet]
        }
    }
    Loader {
        active: Settings.sound
        source: "Speaker.qml"
    }
    StatusItem {}
    WholeRepaint {
        anchors.fill: parent
    }
}
