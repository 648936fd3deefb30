import QtQuick
import Glassbox.Test

// A benchmark, run by scripts/bench: does memory grow with use?
PageTest {
    name: "Soak"

    function mebibytes() {
        wait(200);
        return Number(app.readFile("/proc/self/smaps_rollup").match(/^Pss: +(\d+)/m)[1]) / 1024;
    }

    // A round is 1,000 updates of a pet that is looked after, five pages and five languages.
    function use(firstRound, lastRound) {
        const [feed, nap, buyFood] = [0, 1, 4];
        for (let round = firstRound; round < lastRound; ++round) {
            app.shell.open(0);
            app.shell.showView(0);
            model.resume();
            for (let update = 1000 * round; update < 1000 * (round + 1); ++update) {
                model.tick();
                if (update % 9 === 8)
                    [nap, buyFood, feed].forEach(action => model.act(action));
            }
            for (let turn = 5 * round; turn < 5 * round + 5; ++turn) {
                app.shell.open(turn % 10 === 9 ? -1 : Math.floor(turn % 10 / 3));
                app.shell.showView(turn % 10 % 3);
                app.settle();
                settings.language = settings.languageCodes[(turn + Math.floor(turn / 10)) % 4];
                app.settle();
            }
        }
        app.shell.open(0);
        app.shell.showView(0);
        settings.language = "en";
    }

    function test_memory() {
        launch(["--game", "pet"]);
        use(0, 10);
        const early = mebibytes();
        use(10, 100);
        const late = mebibytes();
        const age = Number(model.age.replace(/\D/g, ""));
        verify(age >= 100000, model.age);

        const growth = 100 * (late / early - 1);
        console.log("| 10,000 updates and 100 switches | 100,000 and 1,000 | Growth (≤ 5%) |");
        console.log("| --- | --- | --- |");
        console.log(`| ${early.toFixed(1)} MiB | ${late.toFixed(1)} MiB | ${growth.toFixed(1)}%${growth > 5 ? " **missed**" : ""} |`);
    }
}
