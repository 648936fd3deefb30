import QtQuick
import QtQuick.Layouts
import Glassbox.Path
import Glassbox.Ui

// Shows itself when the open task has just finished its lesson, until another task is opened.
Loader {
    id: slot

    property bool countsOnPath: true // The open task is one of the path's.

    readonly property lessonSummary lesson: LearningPath.lessons[Math.max(0, LearningPath.justFinished)]
    //: %1 is a thing, such as "Toy train".
    readonly property string sentence: qsTr("You earned: %1").arg(lesson.thingName)

    signal visited // The learner wants to see the thing in Play.

    active: countsOnPath && LearningPath.justFinished >= 0
    visible: active

    sourceComponent: Card {
        objectName: "rewardCard"
        color: Theme.highlight

        RowLayout {
            spacing: Theme.gap

            Picture {
                Layout.preferredWidth: Theme.px(84)
                Layout.preferredHeight: Theme.px(84)
                source: "qrc:/art/path/" + slot.lesson.thing + ".svg"

                NumberAnimation on scale {
                    from: 0.3
                    to: 1
                    duration: Theme.slow
                    easing.type: Easing.OutBack
                }
            }
            ColumnLayout {
                spacing: Theme.smallGap

                Heading {
                    objectName: "rewardName"
                    Layout.fillWidth: true
                    text: slot.sentence
                }
                Button {
                    objectName: "seeReward"
                    text: qsTr("Go and see it")
                    iconName: "eye"
                    onClicked: slot.visited()
                }
            }
        }
    }

    // Later, so that it follows the verdict's own sound and takes its place.
    onVisibleChanged: {
        if (visible)
            Qt.callLater(Sound.play, "reward");
    }
}
