"""A folder of sample hand-ins, for the tests of `class`."""

import json
import tempfile
import unittest
from pathlib import Path

from program import run

DOUBLE = '''version = 1
id = "own-double"
title = "Twice as much"
[solution]
notation = "python"
text = "print(2 * int(input()))"
[cases]
compare = "last-number"
inputs = ["-5..20"]
'''


def work(task, *texts, notation="auto", **fields):
    return {"task": task, "tries": 0, "hints": 0, "solved": False, **fields,
            "answers": [{"text": text, "notation": notation} for text in texts]}


def hand_in(name, *done, **fields):
    return {"format": "glassbox-work", "version": 1, "pupil": "0a1b2c3d", "name": name,
            "made": "2026-01-05T08:00:00Z", "sets": {}, "work": list(done), **fields}


def set_of(*tasks, **fields):
    return {"format": "glassbox-set", "version": 1, "id": "week-1", "title": "Week 1",
            "test": False, "tasks": list(tasks), **fields}


def marks_of(pupil):
    return {mark["task"]: mark["mark"] for mark in pupil["marks"]}


class FolderTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run_class(self, *words):
        return run("class", *words, XDG_DATA_HOME=str(self.home))

    def printed(self, *options):
        done = self.run_class(self.folder, *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def marked(self, *options):
        return json.loads(self.printed("--json", *options))
