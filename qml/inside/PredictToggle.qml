import QtQuick
import Glassbox.Inside
import Glassbox.Ui

Toggle {
    required property InsidePlayer player

    objectName: "predict"
    text: qsTr("Predict")
    on: player.predicting
    focusPolicy: Qt.TabFocus
    onClicked: {
        player.predicting = !on;
        if (on)
            player.nextQuestion();
    }
}
