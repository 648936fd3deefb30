import QtQuick
import Glassbox.Test

PageTest {
    name: "Shell"

    function test_the_home_screen_fits() {
        launch();
        verify(shows("homePage"));
        scene("home");
    }

    function test_help_opens_with_F1_and_closes_with_Escape() {
        launch();
        key(Qt.Key_F1);
        compare(get("sheetTitle"), "How to play");
        scene("home-help");
        key(Qt.Key_Escape);
        verify(shows("homePage"));
    }

    function test_settings_are_remembered() {
        launch();
        click("settings");
        scene("settings");
        click("appearance2");
        click("textSize2");
        click("language3");
        compare(get("sheetTitle"), "Beállítások");

        compare(app.launch([]), "");
        compare(settings.language, "hu");
        verify(settings.dark);
        compare(settings.textPercent, 150);
        verify(!settings.motion);
    }

    function test_the_language_is_chosen_by_keyboard_alone() {
        launch();
        tabTo("language1");
        key(Qt.Key_Space);
        compare(settings.language, "id");
        key(Qt.Key_Right);
        key(Qt.Key_Return);
        compare(settings.language, "bn");
    }

    function test_a_language_on_the_command_line_is_not_saved() {
        launch(["--lang", "bn"]);
        compare(settings.language, "bn");
        launch();
        compare(settings.language, "en");
    }

    function test_a_damaged_save_is_announced_and_its_copy_loads() {
        launch();
        click("language3");
        app.quit();
        verify(app.writeFile("settings.json", "{\"version\": 1, \"langu"));
        launch();
        compare(settings.language, "hu");
        verify(get("notice").includes("settings.json.damaged-1"));
        compare(announcement(), get("notice"));
        scene("home-notice");
        click("dismissNotice");
        verify(!shows("notice"));
    }
}
