import QtQuick
import Glassbox.Test

// The Classroom's tab Set work.
PageTest {
    name: "SetWork"

    function picked() {
        const titles = [];
        while (shows("picked" + titles.length))
            titles.push(get("picked" + titles.length));
        return titles;
    }

    function save(name) {
        model.tab.saveAs(app.dataDir() + "/" + name);
        app.settle();
        return JSON.parse(app.readFile(name));
    }

    function openFixture(name) {
        verify(app.writeFile(name, app.readFile("tests/classroom/sets/fixtures/" + name)));
        model.tab.openFile(app.dataDir() + "/" + name);
        app.settle();
    }

    function test_tasks_are_picked_ordered_and_saved() {
        launch(["--classroom"]);
        click("saveSet");
        compare(get("draftNote"), "Give the set a title first.");
        click("setTitle");
        type("<b>Week</b> 1");
        click("offered0");
        compare(picked().length, 7);
        click("openLesson0");
        click("offered2");
        compare(picked().length, 6);
        click("taskSource1");
        click("offered2");
        tabTo("moveUp6");
        key(Qt.Key_Space);
        key(Qt.Key_Space);
        compare([picked()[4], app.focusedName()], ["Leap year", "moveUp4"]);
        click("takeOut0");
        click("taskSource0");
        const set = save("week.glassbox-set");
        compare([set.title, set.test], ["<b>Week</b> 1", false]);
        compare(set.tasks.map(task => task.id), ["pet-pay", "pet-potion", "pet-shop", "example-leap-year", "pet-feed", "pet-feast"]);
        verify(announcement().startsWith("Saved: week.glassbox-set\nPupils open it"));
        scene("classroom-set");
    }

    function test_a_mended_set_keeps_its_id_unless_it_changes_kind_or_is_copied() {
        launch(["--classroom"]);
        openFixture("week.v1.glassbox-set");
        const id = JSON.parse(app.readFile("week.v1.glassbox-set")).id;
        click("takeOut0");
        verify(shows("mending"));
        compare(save("mended.glassbox-set").id, id);
        click("setIsTest");
        verify(!shows("mending"));
        const practice = save("practice.glassbox-set").id;
        click("setIsTest");
        compare(save("mended.glassbox-set").id, id);
        click("moveDown0");
        click("makeAnother");
        compare(new Set([id, practice, save("copy.glassbox-set").id]).size, 3);
        compare(JSON.parse(app.readFile("copy.glassbox-set")).tasks.length, 2);
    }

    function test_an_unsaved_set_outlives_another_and_a_restart() {
        launch(["--classroom"]);
        click("setTitle");
        type("Mine");
        openFixture("double.v1.glassbox-task");
        compare([picked(), get("offered0")], [["Twice as much"], "Twice as much"]);
        openFixture("week.v1.glassbox-set");
        launch(["--classroom"]);
        compare([picked().length, get("aside")], [3, "“Mine” was put aside, unsaved."]);
        scene("classroom-set-mending");
        click("bringBack");
        compare([get("setTitle"), picked(), shows("aside")], ["Mine", ["Twice as much"], false]);
    }

    function test_a_draft_of_version_1_opens() {
        app.writeFile("set-draft.json", app.readFile("tests/classroom/sets/fixtures/set-draft.v1.json"));
        launch(["--classroom"]);
        compare([picked(), get("setIsTest", "on")], [["The next number", "Leap year", "Twice as much"], true]);
        click("bringBack");
        compare(picked(), ["Twice as much"]);
    }

    function test_a_bad_file_or_place_is_named_and_changes_nothing() {
        launch(["--classroom"]);
        openFixture("week.v1.glassbox-set");
        app.writeFile("bad.glassbox-set", "{");
        model.tab.openFile(app.dataDir() + "/bad.glassbox-set");
        verify(get("draftNote").includes("bad.glassbox-set: The file is damaged"));
        model.tab.saveAs(app.dataDir() + "/bad.glassbox-set/in.glassbox-set");
        verify(model.tab.noteIsRefusal && get("draftNote").includes("in.glassbox-set"));
        compare(picked().length, 3);
    }
}
