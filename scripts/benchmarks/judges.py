"""The speed of the judges: judges.py BUILD_DIR. docs/performance.md gives the method."""

import json
import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import potion_loop
from report import against, table

ROUNDS = 15
POTIONS_ONLY = "if (health <= 80) { buy_potion(); use_potion(); }"


class Run(NamedTuple):
    milliseconds: float
    mebibytes: float
    result: Any


def run(build: Path, *words: str) -> Run:
    started = time.perf_counter()
    command = [str(build / "glassbox"), *words, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Run((time.perf_counter() - started) * 1000, usage.ru_maxrss / 1024, json.loads(output))


def python_milliseconds() -> float:
    started = time.perf_counter()
    health = potion_loop.live(1_000_000)[0]
    assert health > 0
    return (time.perf_counter() - started) * 1000


def report_pet(build: Path) -> None:
    rounds = [(run(build, "pet", "check", POTIONS_ONLY), run(build, "pet", "check", "nap"),
               python_milliseconds()) for _ in range(ROUNDS)]
    long_life, short_life, _ = rounds[0]
    assert long_life.result["updates"] == 1_000_000
    whole = median(one[0].milliseconds for one in rounds)
    start = median(one[1].milliseconds for one in rounds)
    python = median(one[2] for one in rounds)
    header = ["", "Time", "Of CPython (≤ 0.5)", "Peak memory"]
    table("A million updates of the potion-only caretaker", header, [
        [f"CPython {platform.python_version()}, the loop alone", f"{python:.0f} ms", "", ""],
        ["`pet check`, the whole command", f"{whole:.0f} ms", against(whole / python, 0.5),
         f"{long_life.mebibytes:.1f} MiB"],
        [f"`pet check nap` ({short_life.result['updates']} updates): the program's start",
         f"{start:.0f} ms", "", f"{short_life.mebibytes:.1f} MiB"],
        ["The difference: the loop alone", f"{whole - start:.0f} ms",
         against((whole - start) / python, 0.5), ""]])


def report_hilo(build: Path) -> None:
    def milliseconds(answer: str, secrets: int) -> float:
        return median(run(build, "hilo", "check", answer, "--max", str(secrets)).milliseconds
                      for _ in range(ROUNDS))

    rows = []
    for answer in ("low", "(low + high) / 2"):
        start = milliseconds(answer, 2)
        quarter, whole = (milliseconds(answer, secrets) - start for secrets in (250_000, 1_000_000))
        rows.append([f"`{answer}`", f"{quarter:.0f} ms", f"{whole:.0f} ms",
                     f"{whole / quarter:.1f}×"])
    table("Hi-Lo's judge, less the program's start",
          ["Answer", "250,000 secrets", "1,000,000", "Ratio (4 is linear)"], rows)


if __name__ == "__main__":
    report_pet(Path(sys.argv[1]))
    report_hilo(Path(sys.argv[1]))
