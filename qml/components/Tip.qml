import QtQuick
import QtQuick.Templates as T

// Names a control that shows only a picture.
T.ToolTip {
    id: tip

    x: (parent.width - width) / 2
    y: parent.height + Theme.smallGap
    implicitWidth: contentItem.implicitWidth + leftPadding + rightPadding
    implicitHeight: contentItem.implicitHeight + topPadding + bottomPadding
    margins: Theme.smallGap
    padding: Theme.smallGap
    delay: 500
    closePolicy: T.Popup.NoAutoClose

    contentItem: Label {
        text: tip.text
        color: Theme.page
        font.pixelSize: Theme.smallFont
    }
    background: Rectangle {
        radius: Theme.smallGap
        color: Theme.text
    }
}
