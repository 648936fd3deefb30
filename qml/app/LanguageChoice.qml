import QtQuick
import Glassbox.Ui

Choice {
    objectName: "language"
    label: qsTr("Language")
    options: Settings.languageNames
    currentIndex: Settings.languageCodes.indexOf(Settings.language)
    onChosen: index => Settings.language = Settings.languageCodes[index]
}
