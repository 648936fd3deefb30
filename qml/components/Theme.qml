pragma Singleton
import QtQuick
import Glassbox.Ui

// Every colour, size and duration. Any text colour has a contrast of 4.5:1 on any ground colour.
QtObject {
    id: theme

    // Set by the window.
    property size windowSize: Qt.size(1024, 740)
    property color lightAccent: homeLightAccent
    property color darkAccent: homeDarkAccent

    readonly property color homeLightAccent: "#35509e"
    readonly property color homeDarkAccent: "#a9c1ff"
    readonly property bool dark: Settings.dark

    // Grounds.
    readonly property color page: dark ? "#1c1830" : "#fbf4e6"
    readonly property color surface: dark ? "#2a2446" : "#fffdf8"
    readonly property color sunken: dark ? "#141124" : "#f3e9d5"
    readonly property color accentSoft: Qt.tint(surface, Qt.alpha(accent, dark ? 0.16 : 0.1))
    readonly property color goodSoft: dark ? "#1d3d33" : "#e0f3df"
    readonly property color badSoft: dark ? "#4a2334" : "#fde4dd"
    readonly property color highlight: dark ? "#453a1c" : "#ffeeb8"

    // Text.
    readonly property color text: dark ? "#f6f0ff" : "#2b2140"
    readonly property color muted: dark ? "#c3b9dc" : "#5f5575"
    readonly property color accent: dark ? darkAccent : lightAccent
    readonly property color good: dark ? "#86dfa0" : "#1b6a38"
    readonly property color bad: dark ? "#ffa79b" : "#ad241c"
    readonly property color warning: dark ? "#ffd470" : "#7a5200"
    readonly property color textOnAccent: dark ? "#1c1830" : "#ffffff"

    // Lines: `line` decorates, `border` outlines a control.
    readonly property color line: dark ? "#453d66" : "#e2d5bb"
    readonly property color border: dark ? "#8d82b3" : "#8c7f99"
    readonly property color shadow: dark ? "#66000000" : "#262b2140"

    // The art's colours, which are the same in both themes.
    readonly property color ink: "#2b2140"
    readonly property color cream: "#fffaf0"
    readonly property color coral: "#f2715b"
    readonly property color sun: "#ffc94d"
    readonly property color leaf: "#5cb874"
    readonly property color teal: "#2aa5a0"
    readonly property color sky: "#9ad7ec"
    readonly property color violet: "#8b6fe0"
    readonly property color night: "#1f2150"

    // Everything grows with the text size, and with a large window; but never so far that a page
    // has less than 500 by 350 to lay itself out in. On the Projector it is as large as it can be
    // with code and scene side by side, and code is larger again.
    readonly property real scale: {
        if (Settings.projector)
            return Math.max(1, Math.floor(Math.min(windowSize.width / 816, windowSize.height / 560) * 8) / 8);
        const roominess = Math.min(windowSize.width / 1200, windowSize.height / 730);
        const wanted = Math.max(1, Math.floor(roominess * 8) / 8) * Settings.textPercent / 100;
        return Math.max(1, Math.min(wanted, windowSize.width / 500, windowSize.height / 350));
    }

    readonly property real codeScale: Settings.projector && windowSize.width >= 780 ? 1.5 * scale : scale

    readonly property int smallGap: px(6)
    readonly property int gap: px(12)
    readonly property int largeGap: px(20)
    readonly property int smallRadius: px(10)
    readonly property int radius: px(18)
    readonly property int controlHeight: px(40)

    readonly property int smallFont: px(13)
    readonly property int bodyFont: px(15)
    readonly property int largeFont: px(19)
    readonly property int titleFont: px(26)
    readonly property string family: Application.font.family // Controls would take the desktop's.
    readonly property string codeFamily: "Noto Sans Mono"

    // All 0 when motion is off.
    readonly property bool motion: Settings.motion
    readonly property int quick: motion ? 120 : 0
    readonly property int normal: motion ? 260 : 0
    readonly property int slow: motion ? 600 : 0

    function px(size: real): int {
        return Math.round(size * theme.scale);
    }

    // For code, and for what is read along with it.
    function codePx(size: real): int {
        return Math.round(size * theme.codeScale);
    }
}
