"""`set new`."""

import json
import tempfile
import unittest
from pathlib import Path

from program import SOURCE, run

OWN = SOURCE / "tests/classroom/sets/fixtures/double.v1.glassbox-task"


class SetNew(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.set = self.folder / "week.glassbox-set"

    def new(self, *words, title="Week 1"):
        return run("set", "new", "--title", title, "--output", self.set, *words)

    def made(self, *words, **named):
        self.assertEqual(self.new(*words, **named).stderr, "")
        return json.loads(self.set.read_text("utf-8"))

    def test_it_takes_ids_lessons_and_files_in_their_order(self):
        made = self.made("example-gcd", OWN, "first-steps", "hilo-middle")
        self.assertEqual((made["title"], made["test"], len(made["tasks"])), ("Week 1", False, 10))
        self.assertEqual(made["tasks"][:3], [
            {"id": "example-gcd"}, {"file": OWN.read_text("utf-8")}, {"id": "pet-meal"}])
        self.assertEqual(self.new("if").stdout, "The set has 7 tasks.\n")

    def test_a_mended_set_keeps_its_id_but_a_test_or_another_title_does_not(self):
        first = self.made("pet-meal")["id"]
        self.assertEqual(self.made("pet-meal", "pet-pay")["id"], first)
        test = self.made("pet-meal", "--test")
        self.assertTrue(test["test"])
        other = self.made("pet-meal", "--test", title="Week 2")
        self.assertEqual(len({first, test["id"], other["id"]}), 3)

    def test_what_pupils_could_not_open_is_refused(self):
        broken = self.folder / "broken.glassbox-task"
        broken.write_text(OWN.read_text("utf-8").replace("print(", "print(("), "utf-8")
        for cause, words, title in [
                ("missing: TASK", [], "T"), ("no task or file “pet-mael”", ["pet-mael"], "T"),
                ("have the id “pet-meal”", ["first-steps", "pet-meal"], "T"),
                ("model solution cannot be read", [broken], "T"), ("“-x”", ["if", "-x"], "T"),
                ("needs a title", ["if"], " "), ("at most 200", ["if"], "x" * 201)]:
            done = self.new(*words, title=title)
            self.assertEqual((done.returncode, self.set.exists()), (2, False))
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
