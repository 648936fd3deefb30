import QtQuick
import Glassbox.Test

PageTest {
    name: "Projector"

    function project(words) {
        launch(words);
        key(Qt.Key_F6);
        app.resize(1024, 768);
    }

    // A scene at the one size that matters here.
    function look(name) {
        for (const language of ["hu", "bn", "en"]) {
            settings.language = language;
            compare(app.layoutFaults().join("\n"), "", language);
            if (app.environment("GLASSBOX_SHOTS"))
                verify(app.photograph(name + "." + language + ".light"));
        }
    }

    function step(times) {
        for (let done = 0; done < times; ++done) {
            key(Qt.Key_F8);
            const line = "listingLine" + get("listing", "litIndex");
            const top = get(line, "y") - get("listing", "contentY");
            verify(top >= 0 && top + get(line, "height") <= get("listing", "height"), line);
        }
    }

    function verifyLargeAndWhole() {
        verify(get("listingLine0", "font").pixelSize >= 26);
        verify(!get("insideScroll", "interactive"));
        verify(shows("variable0") && shows("projector") && !shows("insideTab") && !shows("settings"));
    }

    function test_it_is_switched_by_key_menu_mouse_and_option_and_is_not_saved() {
        launch(["--game", "pet", "--view", "inside"]);
        const ways = [() => key(Qt.Key_F6), () => click("projector"), () => app.triggerMenuItem("Projector")];
        for (const way of ways) {
            way();
            verify(settings.projector && app.isFullScreen() && !shows("insideTab"));
            compare(app.layoutFaults().join(), "");
            way();
            verify(!settings.projector && !app.isFullScreen() && shows("insideTab"));
            compare(app.layoutFaults().join(), "");
        }
        compare(app.launch(["--game", "pet", "--projector"]), "");
        compare(get("projector"), "Projector off");
        key(Qt.Key_F3);
        verify(shows("listing"));
        key(Qt.Key_Escape);
        verify(!settings.projector && shows("insideTab"));
        key(Qt.Key_F6);
        compare(app.launch([]), "");
        verify(!settings.projector && settings.details);
    }

    function test_look_inside_data() {
        return [{tag: "pet", words: ["--start", "hunger=82"], steps: 4},
                {tag: "hilo", words: ["--seed", "1"], steps: 12, first: "guesser2"},
                {tag: "annalyn", words: [], steps: 2}];
    }

    function test_look_inside(data) {
        project(["--game", data.tag, "--view", "inside", ...data.words]);
        if (data.first)
            click(data.first);
        step(data.steps);
        verifyLargeAndWhole();
        look("projector-" + data.tag);
        key(Qt.Key_F6);
        compare(app.layoutFaults().join(), "");
    }

    function test_a_class_can_predict_and_the_pupils_page_comes_back() {
        launch(["--game", "pet", "--view", "inside", "--start", "hunger=41"]);
        click("predict");
        key(Qt.Key_F6);
        app.resize(1024, 768);
        verify(get("predict", "on"));
        type("42\n");
        compare(app.accessibleName("variable1"), "Hunger: 42, was 41");
        click("notation1");
        verifyLargeAndWhole();
        scene("projector-predict");
        key(Qt.Key_F6);
        verify(get("predict", "on") && shows("timeline"));
    }

    function test_play_data() {
        return [{tag: "pet"}, {tag: "hilo"}, {tag: "annalyn"}];
    }

    function test_play(data) {
        project(["--game", data.tag]);
        look("projector-" + data.tag + "-play");
    }

    function test_write_your_own() {
        project(["--task", "pet-hungry"]);
        look("projector-exercise");
        project(["--game", "pet", "--view", "write"]);
        model.write.current = 0;
        app.settle();
        verify(get("answer", "font").pixelSize >= 25);
        look("projector-write");
        model.write.draft.text = "if hunger >= 70 then feed";
        key(Qt.Key_F8);
        step(2);
        verifyLargeAndWhole();
        look("projector-trial");
    }

    function test_many_variables_leave_room_for_the_code() {
        project(["--workshop"]);
        key(Qt.Key_A, Qt.ControlModifier);
        type(Array.from("abcdefghijklmnop", name => name + " = 1\n").join(""));
        key(Qt.Key_F8);
        step(15);
        verifyLargeAndWhole();
        verify(get("listing", "height") >= 7 * get("listingLine0", "height"));
    }

    function test_the_workshop() {
        project(["--workshop"]);
        verify(get("code", "font").pixelSize >= 26 && !shows("openProgram"));
        key(Qt.Key_A, Qt.ControlModifier);
        type("total = 0\nFOR n = 1 TO 4\ntotal = total + n\nPRINT total\nEND FOR\n");
        key(Qt.Key_F5);
        tryVerify(() => shows("runStanding"));
        look("projector-workshop");
        key(Qt.Key_F8);
        step(7);
        verifyLargeAndWhole();
        look("projector-workshop-steps");
    }
}
