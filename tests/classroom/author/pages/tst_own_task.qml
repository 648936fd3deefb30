import QtQuick
import Glassbox.Test

// The Classroom's tab Own task.
PageTest {
    name: "OwnTask"

    function openTab() {
        launch(["--classroom"]);
        click("deskTab1");
    }

    function write(name, text) {
        click(name);
        key(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function studied() {
        tryVerify(() => !model.tab.study.isBusy, 60000);
        app.settle();
        return get("finding");
    }

    function writeDouble() {
        click("modelNotation1");
        write("taskTitle", "Twice");
        write("modelCode", "print(2 * int(input()))");
        write("taskInputs", "-5 - 5");
    }

    function test_a_task_is_written_tried_and_saved() {
        openTab();
        compare(app.focusedName(), "taskTitle");
        scene("classroom-task-new");
        writeDouble();
        write("taskText", "Read a number.\nPrint its double.");
        key(Qt.Key_Tab);
        compare(app.focusedName(), "modelNotation0");
        click("moreOfTask");
        write("taskHints", "Multiply.");
        write("starterCode", "n = int(input())");
        verify(studied().startsWith("The task has 11 cases.\nChecked: the last number"));
        compare([get("sampleInput0"), get("sampleResult0")], ["-5", "-10"]);

        click("tryAsPupil");
        verify(showsText("Print its double."));
        compare(get("answer"), "n = int(input())");
        write("answer", "n = int(input())\nprint(n + n)");
        click("check");
        tryVerify(() => showsText("Right, in every case! Cases tried: 11."), 60000);
        click("leaveTask");
        tryVerify(() => shows("saveTask"));

        model.tab.saveAs(app.dataDir() + "/twice.glassbox-task");
        app.settle();
        verify(get("draftNote").startsWith("Saved: twice.glassbox-task"));
        click("newDraft");
        compare([get("modelCode"), get("taskText"), shows("aside")], ["", "", false]);
        model.tab.openFile(app.dataDir() + "/twice.glassbox-task");
        compare([get("taskText"), get("modelCode"), get("taskInputs"), model.tab.hints],
                ["Read a number.\nPrint its double.", "print(2 * int(input()))", "-5..5", "Multiply."]);
        click("deskTab0");
        click("taskSource2");
        compare(get("offered0"), "Twice");
    }

    function test_a_model_that_fails_shows_its_case_and_is_not_saved() {
        openTab();
        writeDouble();
        write("modelCode", "print(2 / int(input()))");
        model.tab.saveAs(app.dataDir() + "/twice.glassbox-task");
        verify(studied().includes("fails in this case: input: 0."));
        compare([get("draftNote"), app.readFile("twice.glassbox-task")], [get("finding"), ""]);
        write("taskInputs", "1..4");
        verify(studied().startsWith("The task has 4 cases."));
        verify(get("caution0").includes("rounds"));
        click("moreOfTask");
        scene("classroom-task");
        settings.language = "hu";
        verify(get("finding").startsWith("A feladatnak 4 esete van.") && get("caution0").includes("kerekíti"));
    }

    function test_typing_outlives_a_tab_change_a_new_task_and_a_restart() {
        openTab();
        writeDouble();
        click("deskTab0");
        click("deskTab1");
        compare([get("taskTitle"), get("modelCode", "canUndo")], ["Twice", true]);
        click("newDraft");
        write("taskTitle", "Another");
        openTab();
        compare(get("taskTitle"), "Another");
        click("bringBack");
        compare([get("taskTitle"), get("modelCode"), get("taskInputs"), get("aside")],
                ["Twice", "print(2 * int(input()))", "-5 - 5", "“Another” was put aside, unsaved."]);
    }

    function test_a_draft_of_version_1_opens() {
        app.writeFile("task-draft.json", app.readFile("tests/classroom/author/fixtures/task-draft.v1.json"));
        openTab();
        compare([get("taskTitle"), model.tab.hints, model.tab.starter, model.tab.comparison],
                ["Twice as much", "Multiply.", "n = int(input())", 1]);
        verify(studied().startsWith("The task has 26 cases."));
    }

    function test_a_model_comes_from_a_file_as_an_edit() {
        openTab();
        write("modelCode", "mine");
        app.writeFile("model.py", "n = int(input())\r\nprint(n)\r\n");
        model.tab.takeSolutionFrom(app.dataDir() + "/model.py");
        compare([model.tab.solution, model.tab.notation], ["n = int(input())\nprint(n)\n", 1]);
        key(Qt.Key_Z, Qt.ControlModifier);
        compare(model.tab.solution, "mine");
    }
}
