import QtQuick
import Glassbox.Test

PageTest {
    name: "Marks"

    readonly property var marks: model?.tab

    function work(task, text, more) {
        return Object.assign({ task, tries: 3, hints: 1, solved: false, answers: [{ text, notation: "auto" }] }, more);
    }

    function eighty(test, more) {
        return work("pet-eighty", "IF " + test + " THEN\n    health ← health - 1\nEND IF", more);
    }

    function handIn(file, name, done) {
        verify(app.writeFile(file + ".glassbox-work", JSON.stringify({
            format: "glassbox-work", version: 1, pupil: file, name, made: "2026-01-05T08:00:00Z",
            sets: { "week-1": "Week 1" }, work: done
        })));
    }

    function launchMarks() {
        launch(["--classroom"]);
        model.showTab("marks");
        app.settle();
    }

    function markFolder() {
        marks.openFile(app.dataDir());
        tryCompare(marks, "complete", true, 60000);
        app.settle();
    }

    // Its columns: own-double, pet-meal, pet-eighty, pet-own, annalyn-spy, hilo-middle.
    function markSmallClass() {
        handIn("a", "Ana", [work("pet-meal", "11"), eighty("hunger >= 80"), work("hilo-middle", "(low +")]);
        handIn("b", "Budi", [eighty("hunger > 80", { solved: true }), work("pet-meal", "12"),
                             work("own-double", "PRINT(2)", { set: "week-1" })]);
        handIn("c", "<b>Cili</b>", [eighty("80 < hunger"), work("annalyn-spy", "knight or archer"),
                                    work("pet-own", "if hunger > 90 then feed"), work("hilo-middle", "high + 1")]);
        verify(app.writeFile("d.glassbox-work", "{"));
        launchMarks();
        markFolder();
    }

    function variables() {
        return Array.from(marks.answerReview.inspector.narrator.variables, each => each.name + "=" + each.value);
    }

    function test_an_empty_folder_says_so() {
        launchMarks();
        scene("marks-welcome");
        marks.openFile(app.dataDir());
        tryVerify(() => shows("marksMessage"));
        compare(get("marksMessage"), "There are no hand-ins to mark in this folder.");
    }

    function test_the_grid_and_its_csv() {
        markSmallClass();
        compare([0, 1, 2].map(row => get("pupil" + row, "whole")), ["<b>Cili</b>", "Ana", "Budi"]);
        compare([0, 1, 2].map(row => get("solved" + row)), ["0", "2", "0"]);
        compare([0, 1, 2].map(column => get("total" + column)), ["–", "1", "1"]);
        compare([0, 1, 2, 5].map(column => get("cell1," + column, "standing")), [0, 5, 5, 2]);
        verify(get("marksRemarks").startsWith("d.glassbox-work: The file is damaged"));
        verify(get("marksRemarks").includes("Week 1"));
        scene("marks-grid");
        settings.language = "hu";
        tryVerify(() => get("marksRemarks").includes("Tedd a fájlját a mappába"));
        settings.language = "en";

        marks.writeCsv(app.dataDir() + "/marks.csv");
        compare(app.readFile("marks.csv").split("\r\n")[2], '"Ana",2,,1,1,,,0,9,3,"a.glassbox-work"');
        marks.writeCsv(app.dataDir() + "/none/marks.csv");
        verify(marks.failed);
    }

    function test_a_task_s_mistakes_lead_to_a_pupil_s_counterexample_by_keys() {
        markSmallClass();
        for (const each of [Qt.Key_Up, Qt.Key_Right, Qt.Key_Right, Qt.Key_Return])
            key(each);
        compare(get("reviewTitle"), "One too late");
        compare(get("mistake0Count"), "2×");
        tryVerify(() => shows("mistake0Slip"));
        compare(get("mistake0Slip"), "Wrong where the two sides are equal");
        scene("marks-task");
        key(Qt.Key_Left);
        compare(get("mistake0Sentence"), "The choice is “12”, but the program gives “11”.");
        key(Qt.Key_Left);
        verify(!shows("mistake0"));
        key(Qt.Key_Right);
        key(Qt.Key_Right);

        tabTo("mistake0Pupil1");
        key(Qt.Key_Return);
        compare(get("reviewTitle"), "Budi");
        compare(get("reviewEffort"), "Tries: 3. Hints: 1.");
        verify(shows("reviewClaim"));
        compare(variables(), ["health=50", "hunger=80"]);
        tryVerify(() => shows("reviewSlip"));
        settings.details = false;
        scene("marks-answer");

        key(Qt.Key_Up);
        compare(get("reviewStanding"), "Solved");
        const before = marks.answerReview.inspector.player.position;
        key(Qt.Key_Right);
        compare(marks.answerReview.inspector.player.position, before + 1);
        key(Qt.Key_Escape);
        verify(shows("mistake0"));
        key(Qt.Key_Escape);
        compare(app.focusedName(), "markTable");
        app.quit();
        compare(app.readFile("pet-write.json"), "");
    }

    function test_short_answers_are_stepped_where_they_go_wrong() {
        markSmallClass();
        click("cell0,4");
        verify(get("reviewSummary").includes("knight = false, archer = false, prisoner = true"));
        verify(variables().some(each => /prisoner.*=true/i.test(each)), variables());
        marks.openCell(0, 5);
        verify(variables().includes("high=100"), variables());

        marks.openCell(0, 3);
        verify(get("reviewSummary").startsWith("The pet dies"));
        verify(variables().some(each => /^hunger=(79|8\d)$/.test(each)), variables());
        const hungers = [];
        for (let update = 0; update < 12; ++update) {
            marks.answerReview.inspector.player.eventForward();
            hungers.push(variables().find(each => each.startsWith("hunger=")));
        }
        verify(hungers.join().includes("hunger=90,hunger=82"), "The pet is fed at 91: " + hungers);
    }

    function test_an_answer_that_cannot_be_run_is_shown_as_text() {
        markSmallClass();
        click("cell1,5");
        compare(get("reviewStanding"), "Does not run");
        compare(get("reviewCode"), "(low +");
        scene("marks-text");
        marks.openCell(2, 0);
        compare(get("reviewCode"), "PRINT(2)");
        verify(get("reviewSummary").includes("Week 1"));
    }

    function test_a_hand_in_given_to_the_window_is_marked_alone() {
        handIn("a", "Ana", [work("pet-meal", "11")]);
        handIn("b", "Budi", [work("pet-meal", "12")]);
        launch([app.dataDir() + "/b.glassbox-work"]);
        tryCompare(marks, "complete", true);
        compare(marks.grid.pupilCount, 1);
        click("markAgain");
        tryCompare(marks.grid, "markedCount", 2);
    }

    function test_rows_appear_while_a_long_check_runs_and_it_can_be_stopped() {
        handIn("a", "Ana", [work("pet-meal", "11")]);
        for (let pupil = 0; pupil < 40; ++pupil)
            handIn("p" + pupil, "Pupil " + pupil, [work("hilo-both", app.solutionOf("hilo-both") + "\n// " + pupil)]);
        launchMarks();
        marks.openFile(app.dataDir());
        tryVerify(() => shows("cell0,0"), 60000);
        verify(shows("marksProgress"));
        click("markAgain");
        verify(get("marksState").startsWith("Stopped"));
        verify(!get("saveCsv", "enabled"));
    }

    function test_a_large_class_keeps_its_names_and_titles_in_sight() {
        const tasks = app.tasksOf("pet").concat(app.tasksOf("hilo").slice(0, 30));
        for (let pupil = 1; pupil <= 32; ++pupil)
            handIn("p" + pupil, "Pupil " + pupil, tasks.map(task => work(task, "?", pupil % 3 ? { answers: [] } : {})));
        launchMarks();
        markFolder();
        verify(shows("cell11,27"));
        for (const each of [Qt.Key_End, Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_PageDown])
            key(each);
        for (const name of ["cell31,59", "pupil31", "taskHead59", "total59"])
            verify(shows(name), name);
        verify(!shows("taskHead0"));
        verify(announcement().startsWith("Pupil 32"));
    }
}
