import QtQuick
import Glassbox.Test

PageTest {
    name: "Pupils"

    function tiles() {
        const labels = [];
        while (shows("pupil" + labels.length))
            labels.push(get("pupil" + labels.length));
        return labels;
    }

    function pick(label) {
        click("pupil" + tiles().indexOf(label));
    }

    function playing() {
        return app.accessibleName("pupils");
    }

    // Without the choices that `launch` makes for whoever is playing.
    function restart(words) {
        compare(app.launch(words ?? []), "");
    }

    function addPupils(names) {
        restart();
        click("pupils");
        click("addPupil");
        type(names[0]);
        click("addAndStay");
        type(names.slice(1).map(name => name + "\n").join(""));
        key(Qt.Key_Escape);
    }

    function copyAFolderOfTheFirstRelease() {
        for (const name of ["pet.json", "pet-write.json"])
            verify(app.writeFile(name, app.readFile("tests/games/pet/fixtures/" + name)));
    }

    function stars() {
        let count = 0;
        for (let lesson = 0; shows("lesson" + lesson); ++lesson)
            count += Array.from(get("lesson" + lesson, "lesson").stars).filter(Boolean).length;
        return count;
    }

    function test_one_pupil_is_never_asked_and_may_be_named() {
        restart();
        compare(playing(), "Add a pupil");
        app.quit();
        compare(app.readFile("pupil.json"), "");
        restart(["--pupil", "Anna"]);
        restart();
        compare(playing(), "Anna");
        compare(JSON.parse(app.readFile("pupil.json")).name, "Anna");
    }

    function test_a_saved_pupil_of_version_1_opens() {
        verify(app.writeFile("pupil.json", app.readFile("tests/app/fixtures/pupil.v1.json")));
        restart();
        compare(playing(), "রাফি");
    }

    function test_old_work_stays_with_the_first_pupil() {
        copyAFolderOfTheFirstRelease();
        restart(["--pupil", "Budi"]);
        compare([playing(), stars()], ["Budi", 0]);
        restart();
        compare(tiles(), ["First pupil", "Budi"]);
        scene("pupils-two");
        pick("First pupil");
        compare(stars(), 1);

        click("pupils");
        click("addPupil");
        verify(get("pupilHint").endsWith("stays with: First pupil"));
        scene("pupils-add");
        key(Qt.Key_Escape);
        pick("First pupil");
        type("Anna\n");
        key(Qt.Key_Escape);
        compare([playing(), stars()], ["Anna", 1]);
    }

    function test_each_has_their_own_pet_program_and_settings() {
        restart(["--pupil", "Anna", "--game", "pet"]);
        settings.motion = false;
        type("b");
        key(Qt.Key_4, Qt.ControlModifier);
        key(Qt.Key_A, Qt.ControlModifier);
        type("mine");
        key(Qt.Key_P, Qt.ControlModifier);
        click("addPupil");
        type("Budi\n");
        compare(playing(), "Budi");
        verify(!settings.motion);
        click("workshopCard");
        verify(get("code").includes("WHILE"));
        key(Qt.Key_1, Qt.ControlModifier);
        compare(model.pet.lines[4], "Potions: 0");
        settings.language = "hu";

        key(Qt.Key_P, Qt.ControlModifier);
        pick("Anna");
        compare(settings.language, "en");
        click("petCard");
        compare(model.pet.lines[4], "Potions: 1");
        key(Qt.Key_4, Qt.ControlModifier);
        compare(get("code"), "mine");

        restart(["--pupil", "BUDI"]);
        compare([playing(), settings.language], ["Budi", "hu"]);
    }

    function test_what_was_asked_for_waits_until_somebody_is_playing() {
        addPupils(["Anna", "Budi"]);
        restart(["--game", "hilo"]);
        for (const code of [Qt.Key_Escape, Qt.Key_F1, Qt.Key_F3])
            key(code);
        key(Qt.Key_1, Qt.ControlModifier);
        key(Qt.Key_Comma, Qt.ControlModifier);
        verify(shows("pupilsPage") && !model);
        settings.language = "id";
        key(Qt.Key_Right);
        key(Qt.Key_Return);
        compare(app.shell.activities[app.shell.current].name, "hilo");
        restart(["--pupil", "Budi"]);
        compare(settings.language, "id");
    }

    function test_set_work_goes_to_the_pupil_who_is_picked_and_to_no_other() {
        addPupils(["Anna", "Budi"]);
        const set = Qt.resolvedUrl("../../classroom/homework/fixtures/week.glassbox-set");
        restart([decodeURIComponent(set.toString().replace("file://", ""))]);
        pick("Budi");
        click("setTask2");
        key(Qt.Key_P, Qt.ControlModifier);
        pick("Anna");
        verify(shows("workshopCard") && !shows("homeworkCard"));
        click("pupils");
        pick("Budi");
        scene("home-set-work");
        click("homeworkCard");
        compare(get("handInAs"), "Name: Budi");
    }

    function test_removing_is_undone_at_once_or_after_a_restart() {
        copyAFolderOfTheFirstRelease();
        addPupils(["Budi", "Rafi"]);
        for (const undoesAtOnce of [true, false]) {
            click("editPupils");
            pick("First pupil");
            click("removePupil");
            compare(tiles(), ["Budi", "Rafi"]);
            if (undoesAtOnce)
                key(Qt.Key_Return);
        }
        restart(["--pupil", "first pupil"]);
        verify(shows("bringBack0") && !model);
        restart();
        compare(tiles(), ["Budi", "Rafi"]);
        click("editPupils");
        scene("pupils-edit");
        click("bringBack0");
        key(Qt.Key_Return);
        compare([playing(), stars()], ["First pupil", 1]);
    }

    function test_namesakes_are_told_apart_and_never_guessed() {
        addPupils(["Anna", "<b>Budi</b>", "Anna"]);
        compare(tiles(), ["<b>Budi</b>", "Anna (1)", "Anna (2)"]);
        verify(get("pupil1", "face") !== get("pupil2", "face"));
        restart(["--pupil", "anna"]);
        compare(tiles(), ["Anna (1)", "Anna (2)"]);
        restart(["--pupil", "Anna (2)"]);
        compare(playing(), "Anna (2)");
    }

    function test_a_blank_name_is_refused() {
        verify(app.launch(["--pupil", " "]).includes("Type a name."));
        restart();
        click("pupils");
        click("addPupil");
        type(" \n");
        compare(get("pupilProblem"), "Type a name.");
        compare(announcement(), "Type a name.");
    }

    function test_a_pupil_on_a_pulled_stick_is_not_opened() {
        addPupils(["Anna", "Budi"]);
        restart();
        app.forgetSaves();
        pick("Anna");
        verify(get("pupilProblem").includes("no longer here") && !model);
    }

    function test_a_whole_class_is_found_by_keyboard() {
        const names = ["Muhammad Rizky Pratama", "Szabó Zsófia", "নুসরাত জাহান", "Siti", "Bence", "রাফি", "Dewi Lestari"];
        addPupils(Array.from({length: 35}, (_, at) => names[at % 7] + (at < 14 ? "" : " " + "ABC"[Math.floor(at / 7) - 2])));
        restart();
        compare(tiles().length, 35);
        verify(!get("pupilsPage", "interactive"));
        scene("pupils-class");
        key(Qt.Key_Down);
        compare(app.focusedName(), "pupil5");
        type("pratama b\n");
        compare(playing(), "Muhammad Rizky Pratama B");
        scene("home-pupil");
    }
}
