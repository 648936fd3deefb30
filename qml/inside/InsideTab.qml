import QtQuick

// A game's own tab in an InsideFrame. Its one child fills the tab, and is made only while chosen.
QtObject {
    property string title
    property int minimumHeight // Below this, the page scrolls.
    default property Component content
}
