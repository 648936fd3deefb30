import QtQuick
import Glassbox.Test

// Set work, a test and Hand in, as a pupil meets them.
PageTest {
    name: "Homework"

    function open(fixture, words) {
        const path = decodeURIComponent(Qt.resolvedUrl("../fixtures/" + fixture).toString().replace("file://", ""));
        launch([path].concat(words ?? []));
    }

    function write(text) {
        tabTo("answer");
        key(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function check() {
        key(Qt.Key_Return, Qt.ControlModifier);
        tryVerify(() => shows("verdictCard") && !showsText("Before your change"), 60000);
    }

    // In the file dialog.
    function saveHandIn() {
        app.settle();
        key(Qt.Key_A, Qt.ControlModifier);
        type(app.dataDir() + "/out\n");
        tryVerify(() => shows("handedIn"));
        verify(get("handedIn").endsWith(app.dataDir() + "/out.glassbox-work"));
        return JSON.parse(app.readFile("out.glassbox-work"));
    }

    function test_a_set_leads_through_its_tasks_to_handing_in() {
        open("week.glassbox-set");
        compare(get("setTitle"), "Week 1: <b>first</b> programs");
        key(Qt.Key_Return);
        compare(get("placeInSet"), "Task 1 of 3");
        verify(showsText("Each input comes on a line of its own."));
        click("hint");
        write("n = int(input()); print(n * n)");
        key(Qt.Key_F5);
        type("7\n");
        tryVerify(() => get("consoleText").includes("49"));
        tabTo("answer");
        check();
        scene("homework-task");
        click("stepCase");
        verify(shows("trialFault"));
        click("leaveTrial");
        write("n = int(input()); print(n + n)");
        check();

        click("nextChallenge");
        compare(app.shell.gameIds[app.shell.current], "hilo");
        compare(get("placeInSet"), "Task 2 of 3");
        write("(low + high) / 2");
        check();
        click("leaveTask");
        compare(get("progress"), "Solved: 2 of 3");
        scene("homework-set");

        click("handIn");
        type(" \n");
        verify(get("handedIn").includes("name"));
        type("Sample Pupil\n");
        const handed = saveHandIn();
        compare(handed.name, "Sample Pupil");
        compare(handed.work.map(each => [each.task, each.set ?? "", each.tries, each.hints, each.solved]),
                [["hilo-middle", "", 1, 0, true], ["double", "week-1", 2, 1, true]]);

        launch([]);
        click("homeworkCard");
        compare(get("handInAs"), "Name: Sample Pupil");
        click("setTask2");
        key(Qt.Key_H, Qt.ControlModifier);
        click("continue");
        verify(!shows("leaveTask"));
    }

    function test_a_test_gives_nothing_away() {
        function goOn(place) {
            verify(!shows("hint") && !shows("verdictCard"));
            key(Qt.Key_Return, Qt.ControlModifier);
            compare(get("placeInSet"), "Test: task " + place + " of 7");
        }

        open("exam.glassbox-set");
        verify(shows("testNotice"));
        key(Qt.Key_Return);
        write("print(");
        key(Qt.Key_Return, Qt.ControlModifier);
        compare(get("check"), "Go on anyway");
        goOn(2);

        click("choice0");
        verify(!shows("stepMine"));
        scene("homework-test-predict");
        goOn(3);
        click("stepMine");
        verify(shows("sentence"));
        click("leaveTask");
        compare([0, 1, 2].map(row => get("standing" + row)), ["Answered", "Answered", ""]);

        settings.details = false;
        click("setTask3");
        verify(!shows("moreKeys"));
        settings.details = true;
        write("knight");
        key(Qt.Key_F8);
        verify(!showsText("Truth table"));
        key(Qt.Key_K);
        tryVerify(() => get("outcome") === "Here your answer gives true.");
        compare(get("outcome", "iconName"), "info");
        click("leaveTrial");
        goOn(5);

        write("nap");
        key(Qt.Key_F8);
        verify(shows("room"));
        click("leaveTrial");
        goOn(6);
        write("low");
        key(Qt.Key_F8);
        verify(shows("numberLine"));
        click("leaveTrial");
        goOn(7);

        write("hunger = hunger + 1");
        tabTo("given0");
        key(Qt.Key_A, Qt.ControlModifier);
        type("41");
        key(Qt.Key_F5);
        tryVerify(() => shows("runEnded") && app.accessibleName("variable0") === "health: 41");
        scene("homework-test-program");
        click("check");
        compare(get("progress"), "Answered: 6 of 7");
    }

    function test_a_task_file_opens_at_its_editor_and_a_broken_file_is_named() {
        open("double.glassbox-task");
        compare(get("challengeTitle"), "Twice as much");
        app.writeFile("cut.glassbox-set", "{");
        launch([app.dataDir() + "/cut.glassbox-set"]);
        verify(get("setNotice0").includes("cut.glassbox-set: The file is damaged"));
        compare(get("setTitle"), "Twice as much");
    }

    function test_work_on_the_path_is_handed_in_with_no_set() {
        launch(["--task", "hilo-middle"]);
        write("low + 1");
        key(Qt.Key_H, Qt.ControlModifier);
        click("hand-inCard");
        type("Sample\n");
        compare(saveHandIn().work[0].answers[0].text, "low + 1");
        scene("hand-in");
    }

    function test_a_set_and_its_drafts_are_one_pupils_own() {
        launch(["--pupil", "First"]);
        launch(["--pupil", "Second"]);
        open("double.glassbox-task", ["--pupil", "Second"]);
        write("print(1)");
        key(Qt.Key_P, Qt.ControlModifier);
        click("pupil0");
        verify(shows("homePage") && !shows("homeworkCard"));
        key(Qt.Key_P, Qt.ControlModifier);
        click("pupil1");
        click("homeworkCard");
        click("nextTask");
        compare(get("answer"), "print(1)");
    }

    function test_with_no_set_the_page_offers_to_open_one() {
        launch(["--homework"]);
        compare(app.focusedName(), "openSet");
        scene("homework-empty");
    }
}
