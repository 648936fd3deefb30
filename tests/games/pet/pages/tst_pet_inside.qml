import QtQuick
import Glassbox.Test

PageTest {
    name: "PetInside"

    function open(start) {
        launch(["--game", "pet", "--view", "inside"].concat(start ? ["--start", start] : []));
    }

    function press(code, times) {
        for (let i = 0; i < times; ++i)
            key(code);
    }

    function stats() {
        return model.inside.pet.values.join();
    }

    // Presses a pet's key, and runs its lines without waiting for them.
    function act(letter) {
        type(letter);
        key(Qt.Key_End);
    }

    function test_a_condition_shows_its_values() {
        open("hunger=82");
        press(Qt.Key_Right, 4);
        verify(showsText("83 ≥ 80"));
        compare(get("sentence"), "Hunger is 80 or more: the pet is starving.");
        compare(get("room", "mood"), "starving");
        scene("pet-inside");
        key(Qt.Key_Right);
        compare(app.accessibleName("variable0"), "Health: 99, was 100");
    }

    function test_acting_in_the_past_starts_a_new_future() {
        open("health=1,hunger=79");
        click("eventForward");
        compare(get("room", "mood"), "gone");
        click("eventBack");
        click("feed");
        key(Qt.Key_End);
        click("eventForward");
        compare(stats(), "1,71,1,9,0,100");
    }

    function test_it_starts_from_any_stats() {
        open();
        click("insideTab0");
        click("healthStartInput");
        key(Qt.Key_A, Qt.ControlModifier);
        type("0\n");
        verify(shows("healthStartProblem"));
        compare(stats(), "100,0,0,10,0,100");
        key(Qt.Key_A, Qt.ControlModifier);
        type("৪২\n");
        act("b");
        compare(stats(), "42,0,0,10,1,91");
        click("startInTrouble");
        compare(get("hungerStartInput"), "78");
        scene("pet-inside-start");
    }

    function test_predict_asks_before_it_shows() {
        open("hunger=41");
        click("predict");
        press(Qt.Key_Right, 2);
        verify(shows("answerInput"));
        compare(stats(), "100,41,0,10,0,100");
        type("42\n");
        compare(stats(), "100,42,0,10,0,100");
    }

    function test_experiments_never_touch_the_saved_pet() {
        launch(["--game", "pet"]);
        type("t");
        key(Qt.Key_F3);
        app.quit();
        const saved = app.readFile("pet.json");
        verify(saved.length > 0);

        open();
        compare(model.inside.pet.lines[3], "Food: 11");
        act("b");
        for (let update = 0; update < 180; ++update)
            model.inside.inspector.player.eventForward();
        compare(get("room", "mood"), "gone");
        app.quit();
        compare(app.readFile("pet.json"), saved);
    }
}
