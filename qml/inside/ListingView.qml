import QtQuick
import QtQuick.Templates as T
import Glassbox.Inside
import Glassbox.Ui

// The lines. It keeps the lit one in view; Up and Down pick a line, and Space sets its breakpoint.
Flickable {
    id: view

    required property Inspector inspector
    property int picked

    readonly property ListingModel listing: inspector.listing
    readonly property int litIndex: listing.focusIndex

    objectName: "listing"
    contentWidth: width
    contentHeight: column.height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    activeFocusOnTab: true
    onLitIndexChanged: showLit()
    onHeightChanged: showLit()
    onActiveFocusChanged: {
        if (activeFocus)
            pick(litIndex - 1, 1);
    }
    Component.onCompleted: listing.colours = ListingColours.syntax

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Listing")
    Accessible.description: qsTr("Up and Down pick a line. Space sets or clears its breakpoint.")
    Keys.onUpPressed: pick(picked, -1)
    Keys.onDownPressed: pick(picked, 1)
    Keys.onSpacePressed: toggleBreakpoint(picked)
    Keys.onReturnPressed: toggleBreakpoint(picked)
    T.ScrollBar.vertical: ScrollBar {}

    function lineAt(index: int): ListingLine {
        return lines.itemAt(index) as ListingLine;
    }

    function showLit(): void {
        reveal(Math.max(0, litIndex));
    }

    // Leaves two lines of room on either side, so that what comes next can be seen.
    function reveal(index: int): void {
        const line = lineAt(index);
        const room = Math.max(0, Math.min(Theme.codePx(48), (height - (line?.height ?? 0)) / 2));
        const top = line ? Math.min(line.y - room, Math.max(contentY, line.y + line.height + room - height)) : contentY;
        contentY = Math.max(0, Math.min(top, column.height - height));
    }

    // Picks the next line that can run, after or before `from`.
    function pick(from: int, direction: int): void {
        for (let i = Math.max(0, from + direction); i >= 0 && i < lines.count; i += direction) {
            if (lineAt(i).runs) {
                picked = i;
                reveal(i);
                Announcer.say(lineAt(i).spoken);
                return;
            }
        }
    }

    function toggleBreakpoint(index: int): void {
        listing.toggleBreakpoint(index);
        Announcer.say(lineAt(index)?.spoken ?? "");
    }

    // Pseudocode is set in the language's own type.
    FontMetrics {
        id: prose

        font.pixelSize: Theme.codePx(15)
    }
    FontMetrics {
        id: monospace

        font.family: Theme.codeFamily
        font.pixelSize: Theme.codePx(14)
    }
    Column {
        id: column

        width: view.width - Theme.px(10)
        spacing: 1
        onPositioningComplete: view.showLit()

        Repeater {
            id: lines

            model: view.listing

            ListingLine {
                objectName: "listingLine" + index
                width: column.width
                font: view.inspector.notation === 0 ? prose.font : monospace.font
                picked: view.activeFocus && index === view.picked
                working: lit && view.listing.showsWorking ? view.inspector.narrator.working : []
                onClicked: view.toggleBreakpoint(index)
            }
        }
    }
}
