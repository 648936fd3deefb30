import QtQuick
import Glassbox.Test

// The frame that all games share, with the pet in it.
PageTest {
    name: "InsideFrame"

    readonly property var player: model?.inside.inspector.player

    function open(start) {
        launch(["--game", "pet", "--view", "inside", "--start", start ?? "hunger=78"]);
    }

    function test_it_opens_with_little_and_remembers_being_opened_out() {
        for (const game of ["annalyn", "hilo", "pet"]) {
            compare(app.launch(["--game", game, "--view", "inside"]), "");
            settings.motion = false;
            for (const name of ["insideTab", "notation", "timeline", "predict", "variable0"])
                verify(!shows(name), name);
            click("step");
            verify(get("sentence") !== "");
            scene("inside-first-" + game);
        }
        click("details");
        compare(app.launch(["--game", "hilo", "--view", "inside"]), "");
        verify(shows("notation") && shows("predict"));
    }

    function test_every_step_has_a_button_and_a_key() {
        open();
        const steps = [["eventForward", Qt.Key_Right, Qt.ShiftModifier, 8],
                       ["lineForward", Qt.Key_Right, Qt.NoModifier, 9],
                       ["lineBack", Qt.Key_Left, Qt.NoModifier, 8],
                       ["eventBack", Qt.Key_Left, Qt.ShiftModifier, 0]];
        for (const [button, , , position] of steps) {
            click(button);
            compare(player.position, position);
        }
        for (const [, code, modifiers, position] of steps) {
            key(code, modifiers);
            compare(player.position, position);
        }
        click("run");
        verify(player.running);
        key(Qt.Key_Space);
        verify(!player.running);
        verify(announcement().includes(get("sentence")));
    }

    function test_the_keys_still_step_after_a_click_on_any_control() {
        open();
        const controls = ["insideTab1", "notation1", "copyListing", "enlargeTab", "speedSlider", "listingLine5"];
        controls.forEach((control, steps) => {
            click(control);
            key(Qt.Key_Right);
            compare(player.position, steps + 1, control);
        });
    }

    function test_the_timeline_follows_a_drag_and_a_step() {
        open();
        for (let update = 0; update < 10; ++update)
            click("eventForward");
        verify(app.drag("timelineSlider", 0.99, 0.5));
        fuzzyCompare(player.position, player.last / 2, 3);
        key(Qt.Key_Home);
        compare(get("timelineSlider", "value"), 0);
        key(Qt.Key_End);
        compare(get("timelineSlider", "value"), player.last);
    }

    function test_a_breakpoint_is_set_by_mouse_or_keyboard_and_kept_in_each_notation() {
        open();
        click("listingLine4");
        click("notation1");
        player.speed = player.fastest;
        key(Qt.Key_Space);
        player.tick();
        verify(player.atBreakpoint);
        compare(app.accessibleName("variable0"), "health: 99, was 100");
        scene("inside-python-breakpoint");

        click("notation0");
        tabTo("listing");
        key(Qt.Key_Space);
        verify(!get("listingLine4", "breakpoint"));
        key(Qt.Key_Up);
        key(Qt.Key_Space);
        verify(get("listingLine3", "breakpoint"));
        verify(announcement().includes("(breakpoint)"));
    }

    function test_predict_works_by_keyboard_and_gives_nothing_away() {
        open("hunger=4241");
        tabTo("predict");
        key(Qt.Key_Space);
        compare(app.focusedName(), "answerInput");
        verify(!showsText("4242"));
        type("abc\n");
        verify(get("answerProblem").includes("abc"));
        compare(player.position, 1);
        key(Qt.Key_A, Qt.ControlModifier);
        type("৪২৪২\n");
        compare(get("feedback"), "Right! The answer is 4242.");
        type("\n5\n\n");
        compare(app.focusedName(), "answerTrue");
        verify(!showsText("4242 ≥ 80"));
        scene("inside-predict");
        click("answerFalse");
        compare(get("score"), "1 of 3 right");
        scene("inside-predict-answered");
    }

    function test_predict_works_by_mouse_alone() {
        open();
        click("predict");
        click("answerMore");
        click("answerCheck");
        compare(get("score"), "1 of 1 right");
        click("nextQuestion");
        click("predict");
        key(Qt.Key_Right);
        compare(player.position, 3);
    }

    function test_with_large_text_a_step_brings_its_sentence_into_view() {
        open();
        settings.textPercent = 200;
        app.settle();
        compare(get("insideScroll", "contentY"), 0);
        key(Qt.Key_Right);
        verify(get("insideScroll", "contentY") > 0);
    }

    function test_the_listing_is_copied_in_its_notation() {
        open();
        click("notation2");
        click("copyListing");
        verify(app.clipboard().includes("    if (hunger >= 80) {\n"));
        compare(get("exportMessage"), "The listing is copied.");
    }

    function test_a_rule_is_changed_played_and_reset() {
        open("health=50,hunger=49");
        click("changeListing");
        compare(app.focusedName(), "changedCode");
        type("fs(");
        key(Qt.Key_Return, Qt.ControlModifier);
        verify(get("changeProblem") !== "");
        scene("inside-change");

        const editor = model.inside.inspector.editor;
        editor.text = editor.text.slice(3).replace("Hunger ≥ 80", "Hunger ≥ 50");
        click("applyChange");
        verify(player.playing && player.running);
        compare(model.inside.pet.values[0], 49);
        key(Qt.Key_F);
        compare(model.inside.pet.values[1], 41);
        compare([model.pet.values[0], model.pet.values[1]], [50, 49]);
        key(Qt.Key_Space);
        scene("inside-changed");

        click("resetListing");
        verify(!shows("resetListing"));
        click("eventForward");
        compare(model.inside.pet.values[0], 50);
    }

    function test_a_change_that_does_not_run_can_be_reset() {
        open();
        click("changeListing");
        const original = model.inside.inspector.editor.text;
        type("(");
        click("cancelChange");
        click("changeListing");
        compare(model.inside.inspector.editor.text, "(" + original);
        click("dropChange");
        click("changeListing");
        compare(model.inside.inspector.editor.text, original);
    }

    function test_the_chart_lights_the_line_in_any_language() {
        open();
        click("insideTab2");
        click("enlargeTab");
        for (let line = 0; line < 4; ++line)
            key(Qt.Key_Right);
        const chart = model.inside.inspector.chart;
        const lit = () => chart.program.text.slice(chart.litStart, chart.litEnd);
        compare(lit(), "Hunger ≥ 80");
        scene("inside-chart");
        settings.language = "hu";
        compare(lit(), "Éhség ≥ 80");
        key(Qt.Key_Left);
        compare(lit(), "Álmosság := Álmosság + 1");
    }

    function test_a_long_history_says_where_it_starts() {
        open("health=1000000");
        player.speed = player.fastest;
        player.run();
        while (player.first === 0)
            player.tick();
        player.pause();
        verify(get("timeline", "caption").startsWith("History starts at: Update"));
        click("enlargeTab");
        verify(!shows("room"));
        scene("inside-long-history");
    }
}
