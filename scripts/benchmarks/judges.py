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

from report import against, table

ROUNDS = 41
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


def python_milliseconds(updates: int) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, Path(__file__).with_name("potion_loop.py"), str(updates)],
                   check=True)
    return (time.perf_counter() - started) * 1000


def report_pet(build: Path) -> None:
    rounds = [(run(build, "pet", "check", POTIONS_ONLY), run(build, "pet", "check", "nap"),
               python_milliseconds(1_000_000), python_milliseconds(0)) for _ in range(ROUNDS)]
    long_life, short_life, _, _ = rounds[0]
    assert long_life.result["updates"] == 1_000_000
    whole = median(one[0].milliseconds for one in rounds)
    loop = whole - median(one[1].milliseconds for one in rounds)
    python_whole = median(one[2] for one in rounds)
    python_loop = python_whole - median(one[3] for one in rounds)
    table("A million updates of the potion-only caretaker",
          ["", "`pet check`", f"CPython {platform.python_version()}", "Ratio (≤ 0.5)"],
          [[name, f"{ours:.0f} ms", f"{python:.0f} ms", against(ours / python, 0.5)]
           for name, ours, python in (("The loop", loop, python_loop),
                                      ("With each program's start", whole, python_whole))])
    table("Its peak memory", [f"{short_life.result['updates']} updates", "1,000,000"],
          [[f"{short_life.mebibytes:.1f} MiB", f"{long_life.mebibytes:.1f} MiB"]])


def report_hilo(build: Path) -> None:
    rows = []
    for answer in ("low", "(low + high) / 2"):
        # The sizes take turns, so that a busy moment hits all alike.
        rounds = [[run(build, "hilo", "check", answer, "--max", str(secrets)).milliseconds
                   for secrets in (2, 250_000, 1_000_000)] for _ in range(ROUNDS)]
        start, quarter, whole = (median(times) for times in zip(*rounds))
        rows.append([f"`{answer}`", f"{quarter - start:.0f} ms", f"{whole - start:.0f} ms",
                     f"{(whole - start) / (quarter - start):.1f}×"])
    table("Hi-Lo's judge, less the program's start",
          ["Answer", "250,000 secrets", "1,000,000", "Ratio (4 is linear)"], rows)


if __name__ == "__main__":
    report_pet(Path(sys.argv[1]))
    report_hilo(Path(sys.argv[1]))
