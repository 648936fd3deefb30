"""Marking a class: marks.py BUILD_DIR. docs/performance.md gives the method."""

import json
import os
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from checker import COUNTING
from judges import Run, run
from report import against, table

TASKS = 60
MOST_SECONDS = 300
MISTAKES = Path(__file__).resolve().parents[2] / "tests/task/lessons/answers.toml"
SLIPS = [("≥", ">"), (">=", ">"), (" > ", " < "), (" and ", " or "), (" && ", " || "),
         (" or ", " and "), ("/ 2", "/ 3"), ("high", "low"), ("not ", ""),
         ("feed", "nap"), ("use_potion", "nap"), ("low", "high"), ("archer", "knight")]

Task = dict[str, Any]


def chosen_tasks(build: Path) -> list[Task]:
    """All that are written from nothing or judged by a game, which are the slow ones, and then
    others. A prediction has too few answers for each pupil to give another."""
    tasks = [task for task in run(build, "tasks").result if task["form"] != "predict"]
    tasks.sort(key=lambda task: bool(task["kind"] == "program" and task["form"] != "write"))
    typical = tomllib.loads(MISTAKES.read_text("utf-8"))
    for task in tasks:
        solution = task["solution"]
        slipped = (solution.replace(old, new, 1) for old, new in SLIPS if old in solution)
        mistake = typical.get(task["id"], {}).get("mistake", "")
        is_ready = mistake and "${" not in mistake
        task["mistake"] = mistake if is_ready else next(slipped, task["starter"])
    return tasks[:TASKS]


def answer_of(task: Task, pupil: int, is_wrong: bool, differs: bool) -> dict[str, str]:
    """A program differs by a statement. A short answer, whose operators may be counted, differs
    by a comment, which is enough: only answers that are the same text are judged once."""
    text = task["mistake"] if is_wrong else task["solution"]
    number = pupil if differs else 0
    if task["id"] == "hilo-player-a" and not is_wrong and pupil % 2 == 0:
        return {"notation": "python", "text": f"spare = {number}\n{COUNTING}"}
    if task["kind"] == "program":
        return {"notation": "pseudocode", "text": f"spare ← {number}\n{text}"}
    comment = ";" if text.startswith(("(def", "(and", "(or", "(not")) else "//"
    return {"notation": "auto", "text": f"{text}\n{comment} {number}"}


def mark(build: Path, tasks: list[Task], pupils: int, differs: bool) -> Run:
    """Each pupil has a mistake in every fourth task."""
    def is_wrong(pupil: int, place: int) -> bool:
        return (pupil + place) % 4 == 0

    with tempfile.TemporaryDirectory() as folder:
        for pupil in range(pupils):
            work = [{"task": task["id"], "tries": 1, "hints": 0, "solved": True,
                     "answers": [answer_of(task, pupil, is_wrong(pupil, place), differs)]}
                    for place, task in enumerate(tasks)]
            Path(folder, f"{pupil}.glassbox-work").write_text(json.dumps(
                {"format": "glassbox-work", "version": 1, "pupil": str(pupil), "sets": {},
                 "name": f"Pupil {pupil}", "made": "2026-01-05T08:00:00Z", "work": work}))
        marked = run(build, "class", folder, "--data-dir", folder)

    assert len(marked.result["pupils"]) == pupils
    assert not differs or marked.result["judged"] == pupils * len(tasks)
    for each in marked.result["pupils"]:
        right = {task["id"] for place, task in enumerate(tasks)
                 if not is_wrong(int(each["id"]), place)}
        assert right <= set(each["solved"]), right - set(each["solved"])
    return marked


def report(build: Path, tasks: list[Task]) -> None:
    def row(name: str, marked: Run, ratio: str) -> list[str]:
        solved = sum(len(each["solved"]) for each in marked.result["pupils"])
        return [name, f"{marked.result['judged']:,}", f"{solved:,}",
                f"{marked.milliseconds / 1000:.1f} s", f"{marked.mebibytes:.0f} MiB", ratio]

    different = mark(build, tasks, 32, differs=True)
    equal = mark(build, tasks, 32, differs=False)
    few = mark(build, tasks, 4, differs=True)
    many = mark(build, tasks, 40, differs=True)
    table(f"Marking {len(tasks)} tasks on {len(os.sched_getaffinity(0))} cores",
          ["", "Checks", "Solved", "Time", "Peak memory", "Ratio"],
          [row("32 pupils, all answers different", different,
               f"{against(different.milliseconds / 1000 / MOST_SECONDS, 1)} of five minutes (≤ 1)"),
           row("32 pupils, equal answers", equal,
               f"{equal.milliseconds / different.milliseconds:.2f}× the first"),
           row("4 pupils, all different", few, ""),
           row("40 pupils, all different", many,
               f"{against(many.milliseconds / few.milliseconds, 10)} of 4 pupils (≤ 10)")])


if __name__ == "__main__":
    report(Path(sys.argv[1]), chosen_tasks(Path(sys.argv[1])))
