import QtQuick
import QtQuick.Layouts

// A ColumnLayout for the outside of nested layouts. In Qt 6.4 an inner layout whose text rewraps
// while the page is being made keeps its first height, until the outer one is asked to think again.
ColumnLayout {
    Component.onCompleted: {
        layoutDirection = Qt.RightToLeft;
        layoutDirection = Qt.LeftToRight;
    }
}
