"""Start-up, memory, idle CPU and key latency, beside GCompris and a bare window.

footprint.py BUILD_DIR [start]. With `start`, it takes only the first paints, and without GCompris.
docs/performance.md gives the method and the targets.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Iterator

from report import against, table
from screen import Screen

ROUNDS = 21
IDLE_SECONDS = 10
GCOMPRIS = ["/usr/games/gcompris-qt", "--software-renderer", "--launch", "guessnumber"]
GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
fullscreen=false
previousWidth=1024
previousHeight=768
"""


class Bench:
    def __init__(self, build: Path, screen: Screen, home: Path) -> None:
        self.screen = screen
        self.home = home
        glassbox = str(build / "glassbox")
        self.pages = {"Home": [glassbox], "Pet": [glassbox, "--game", "pet"],
                      "Hi-Lo": [glassbox, "--game", "hilo"],
                      "Annalyn": [glassbox, "--game", "annalyn"]}
        self.programs = {
            "GCompris": GCOMPRIS,
            "Bare window": [str(build / "tests" / "bare_window")], **self.pages}
        settings = home / ".config" / "gcompris" / "gcompris-qt.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(GCOMPRIS_SETTINGS)

    @contextmanager
    def running(self, command: list[str]) -> Iterator[int]:
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            env={"PATH": os.environ["PATH"], "DISPLAY": self.screen.name, "LANG": "C.UTF-8",
                 "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home)})
        try:
            yield process.pid
        finally:
            process.terminate()
            process.wait()
            time.sleep(0.2)

    def start(self, name: str, watch_for: float = 2) -> tuple[float, float]:
        """Milliseconds to the first full paint, and MiB once it has settled."""
        started = time.perf_counter()
        with self.running(self.programs[name]) as pid:
            # GCompris shows its menu for some seconds before the activity. That paint counts.
            seconds = (self.screen.seconds_to_first_picture(started, 6) if name == "GCompris"
                       else self.screen.seconds_to_final_picture(started, watch_for))
            rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        return seconds * 1000, int(re.findall(r"^Pss: +(\d+)", rollup, re.MULTILINE)[0]) / 1024

    def idle(self, name: str, keys: tuple[str, ...] = (),
             minimize: bool = False) -> tuple[float, int]:
        """Per cent of a core, and how often any thread ran, once the keys' effects are over."""
        with self.running(self.programs[name]) as pid:
            time.sleep(4)
            for key in keys:
                self.screen.press(key)
            if minimize:
                self.screen.minimize_active_window()
            time.sleep(4)
            before = scheduling(pid)
            time.sleep(IDLE_SECONDS)
            after = scheduling(pid)
        spent = [(nanoseconds - before.get(thread, (0, 0))[0], runs - before.get(thread, (0, 0))[1])
                 for thread, (nanoseconds, runs) in after.items()]
        return sum(part for part, _ in spent) / 1e7 / IDLE_SECONDS, sum(runs for _, runs in spent)

    def key_latency(self, command: list[str]) -> float:
        """Median milliseconds from T (buy food) to changed pixels, each from a screen at rest."""
        with self.running(command):
            time.sleep(2)
            times = []
            for _ in range(15):
                times.append(self.screen.seconds_to_change("t"))
                time.sleep(1.7)
        return median(times) * 1000


def scheduling(pid: int) -> dict[str, tuple[int, int]]:
    """For each thread, its nanoseconds on a core and its number of turns there."""
    fields = {task.name: (task / "schedstat").read_text().split()
              for task in Path(f"/proc/{pid}/task").iterdir()}
    return {thread: (int(numbers[0]), int(numbers[2])) for thread, numbers in fields.items()}


def report_starts(bench: Bench) -> None:
    # The programs take turns, so that a busy moment hits all alike. Round one warms the caches.
    rounds = [{name: bench.start(name) for name in bench.programs} for _ in range(ROUNDS + 1)][1:]
    paint = {name: median(one[name][0] for one in rounds) for name in bench.programs}
    memory = {name: median(one[name][1] for one in rounds) for name in bench.programs}
    rows = []
    for name in bench.programs:
        ratios = [against(paint[name] / paint["GCompris"], 1 / 3),
                  against(paint[name] / paint["Bare window"], 2),
                  against(memory[name] / memory["GCompris"], 0.7)]
        if name not in bench.pages:
            ratios = [""] * 3
        rows.append([name, f"{paint[name]:.0f} ms", *ratios[:2],
                     f"{memory[name]:.1f} MiB", ratios[2]])
    table("Start and memory", ["", "First full paint", "of GCompris (≤ 0.33)",
                               "of the bare window (≤ 2)", "PSS", "of GCompris (≤ 0.7)"], rows)


def report_first_paints(bench: Bench) -> None:
    names = ["Bare window", *bench.pages]
    rounds = [{name: bench.start(name, 0.6)[0] for name in names} for _ in range(12)][1:]
    paint = {name: median(one[name] for one in rounds) for name in names}
    table("First full paint", ["", "Time", "of the bare window (≤ 2)"],
          [[name, f"{paint[name]:.0f} ms", against(paint[name] / paint["Bare window"], 2)]
           for name in names])


def report_keys(bench: Bench) -> None:
    bare = bench.key_latency(bench.programs["Bare window"])
    pet = bench.key_latency([*bench.programs["Pet"], "--start", "money=1000"])
    table("Key to changed pixels", ["Bare window", "Pet", "Ratio (≤ 2)"],
          [[f"{bare:.1f} ms", f"{pet:.1f} ms", against(pet / bare, 2)]])


def report_idling(bench: Bench) -> None:
    yardstick, yardstick_runs = bench.idle("GCompris")
    living, living_runs = bench.idle("Pet", ("s",))
    rows = [["GCompris, standing still", f"{yardstick:.2f}%", str(yardstick_runs), ""],
            ["A living pet", f"{living:.2f}%", str(living_runs),
             against(living / yardstick, 1) + " of GCompris (≤ 1)"]]

    still = {f"{name}, still": bench.idle(name) for name in bench.pages}
    for name, key in {"Workshop": "4", "Classroom": "5", "Set work": "6"}.items():
        still[f"{name}, still"] = bench.idle("Home", (key,))
    still["Pet, paused"] = bench.idle("Pet", ("s", "space"))
    with bench.running(["openbox"]):
        time.sleep(1)
        still["A living pet, minimized"] = bench.idle("Pet", ("s",), minimize=True)
    rows += [[name, f"{cpu:.2f}%", str(runs), "never woke" if runs == 0 else "**missed**"]
             for name, (cpu, runs) in still.items()]
    table(f"CPU over {IDLE_SECONDS} seconds", ["", "Of a core", "Wake-ups", "Target"], rows)


def main(build: Path, only_start: bool) -> None:
    screen = Screen()
    try:
        with tempfile.TemporaryDirectory() as home:
            bench = Bench(build, screen, Path(home))
            if only_start:
                report_first_paints(bench)
                return
            report_starts(bench)
            report_keys(bench)
            report_idling(bench)
    finally:
        screen.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] == ["start"])
