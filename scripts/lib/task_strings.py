"""Prints the words of the built-in tasks as C++, for lupdate. Run it in the project's root."""

import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

NOTES = {
    "lesson": "The title of a lesson.",
    "title": "The title of a task.",
    "text": "What a task asks for. Keep each ${...}, which is a number.",
    "hint": "A hint. Code in it may use this language's keywords and names. Keep each ${...}.",
    "starter": "Code. Keep each ___, and use only words that its notation reads.",
}


def words_of(path: Path) -> Iterator[tuple[str, str]]:
    task = tomllib.loads(path.read_text("utf-8"))
    starter = task.get("starter", "")
    yield "title", task["title"]
    yield "text", task.get("text", "")
    yield from (("hint", hint) for hint in task.get("hints", []))
    if isinstance(starter, dict):
        yield from (("starter", text) for text in starter.values())
    elif "cases" not in task:  # A program's lone starter is printed in each language.
        yield "starter", starter


def all_words() -> Iterator[tuple[str, str]]:
    lessons = tomllib.loads(Path("resources/lessons/lessons.toml").read_text("utf-8"))
    yield from (("lesson", lesson["title"]) for lesson in lessons["lesson"])
    for folder in ("resources/tasks", "resources/examples"):
        for path in sorted(Path(folder).glob("*.glassbox-task")):
            yield from words_of(path)


def main() -> None:
    for part, text in all_words():
        if text:
            source = json.dumps(text.removesuffix("\n"), ensure_ascii=False)
            line = f'//: {NOTES[part]}\nQT_TRANSLATE_NOOP("Task", {source});\n'
            sys.stdout.buffer.write(line.encode())


if __name__ == "__main__":
    main()
