import QtQuick
import Glassbox.Test

// The Classroom's tab Worksheets.
PageTest {
    name: "Worksheets"

    function open() {
        launch(["--classroom", "--seed", "5"]);
        model.showTab("worksheets");
        app.settle();
    }

    function openFile(name, text) {
        verify(app.writeFile(name, text));
        model.tab.openFile(app.dataDir() + "/" + name);
        app.settle();
    }

    function test_the_preview_follows_each_choice() {
        open();
        compare(get("sheetTitle"), "A meal");
        click("pickSource");
        verify(!shows("sheet") && !shows("source0_0"));
        click("source2_3");
        compare([get("sheetTitle"), get("sheetKind", "currentIndex"), app.focusedName()], ["Enough money?", 3, "pickSource"]);
        click("sheetKind0");
        const first = get("sheet", "words");
        verify(first.includes("money ← money - 9") && !first.includes("true"));
        click("laterCopy");
        verify(get("sheet", "words") !== first);
        click("earlierCopy");
        compare(get("sheet", "words"), first);
        click("sheetSide1");
        verify(get("sheet", "words").includes("true"));
        click("sheetNotation1");
        verify(get("sheet", "words").includes("if money >= 9:"));
        click("sheetKind2");
        verify(get("sheetRefusal").includes("AND, OR or NOT") && !get("saveSheets", "enabled"));
        click("sheetKind3");
        scene("classroom-worksheet");
    }

    function test_tasks_are_picked_by_keyboard() {
        open();
        tabTo("pickSource");
        key(Qt.Key_Space);
        compare(app.focusedName(), "sheetFromFile");
        scene("classroom-worksheet-tasks");
        key(Qt.Key_Escape);
        verify(shows("sheet"));
        key(Qt.Key_Space);
        tabTo("source1_1");
        key(Qt.Key_Space);
        compare(get("sheetTitle"), "Line by line");
    }

    function test_a_teachers_own_task_and_an_example_are_offered() {
        const task = 'version = 1\nid = "own-a"\ntitle = "<b>Twice</b>"\n[solution]\ntext = "READ(n)\\nPRINT(2 * n)"\n[cases]\ncompare = "numbers"\ninputs = ["40..59"]\n';
        open();
        verify(app.writeFile("twice.glassbox-task", task));
        model.showTab("sets");
        model.tab.openFile(app.dataDir() + "/twice.glassbox-task");
        model.showTab("worksheets");
        app.settle();
        click("pickSource");
        click("source0_0");
        verify(get("sheetTitle") === "<b>Twice</b>" && get("sheet", "words").includes("PRINT(2 * n)"));
        click("pickSource");
        click("source13_2");
        compare([get("sheetTitle"), shows("sheet")], ["Leap year", true]);
    }

    function test_a_program_is_saved_with_its_key_and_no_other_file_is_lost() {
        open();
        openFile("broken.py", "print(");
        verify(get("sheetNote").startsWith("broken.py: Line 1"));
        compare(get("sheetTitle"), "A meal");
        openFile("twice.py", "print(2 * int(input()))\n");
        verify(!shows("sheetNotation") && !shows("sheetNote"));
        click("sheetCopiesInput");
        type("2\n");
        compare(get("shownCopy"), "1 / 2");
        verify(app.writeFile("week - key.pdf", "kept"));
        model.tab.saveAs(app.dataDir() + "/week.pdf");
        compare(announcement(), "Sheets: week.pdf\nAnswer key: week - key 2.pdf");
        compare(app.readFile("week - key.pdf"), "kept");
        verify(app.readFile("week.pdf").startsWith("%PDF") && app.readFile("week - key 2.pdf").startsWith("%PDF"));
        model.tab.saveAs(app.dataDir() + "/nowhere/week.pdf");
        verify(model.tab.noteIsBad);
    }
}
