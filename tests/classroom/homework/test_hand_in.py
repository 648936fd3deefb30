"""`glassbox hand-in`, on real saves."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from program import PROGRAM, SOURCE, environment, run

FIXTURES = Path(__file__).parent / "fixtures"
SAVES_OF_1_0 = {
    "pet-write.json": "pet/fixtures/pet-write.json",
    "hilo-write.json": "hilo/fixtures/hilo-write.json",
    "annalyn-write.json": "annalyn/fixtures/annalyn-write.v1.json",
}


class HandIn(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output = self.root / "out.glassbox-work"

    def folder_of_1_0(self, name="saves"):
        folder = self.root / name
        folder.mkdir()
        for save, fixture in SAVES_OF_1_0.items():
            shutil.copy(SOURCE / "tests/games" / fixture, folder / save)
        return folder

    def run_on(self, folder, name, output=None):
        return run("hand-in", "--pupil", name, "--data-dir", folder,
                   "--output", output or self.output)

    def hand_in(self, folder, name="Sample"):
        done = self.run_on(folder, name)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn(str(self.output), done.stdout)
        return json.loads(self.output.read_text(encoding="utf-8"))

    def test_a_folder_of_1_0_is_handed_in_under_the_name(self):
        handed = self.hand_in(self.folder_of_1_0(), "  নমুনা   Minta ")
        self.assertEqual(handed["name"], "নমুনা Minta")
        work = {each["task"]: each for each in handed["work"]}
        self.assertEqual(sorted(task for task in work if work[task]["solved"]),
                         ["annalyn-blank", "hilo-middle", "pet-dinner"])
        self.assertEqual(work["hilo-middle"]["answers"],
                         [{"text": "(low + high) / 2", "notation": "auto"}])
        self.assertEqual((work["hilo-slowest"]["hints"], work["hilo-slowest"]["tries"]), (1, 0))

    def test_saves_with_sets_give_the_hand_in_that_they_gave_when_they_were_made(self):
        folder = shutil.copytree(FIXTURES / "saves-2.0", self.root / "saves")
        expected = json.loads((FIXTURES / "sample.glassbox-work").read_text(encoding="utf-8"))
        self.assertEqual({**self.hand_in(folder, "sample  PUPIL"), "made": expected["made"]},
                         expected)

    def test_an_id_is_the_same_for_a_folder_and_a_name_wherever_it_goes(self):
        first, second = self.folder_of_1_0("a"), self.folder_of_1_0("b")
        known = self.hand_in(first)["pupil"]
        self.assertEqual(self.hand_in(first, "SAMPLE")["pupil"], known)
        self.assertNotEqual(self.hand_in(second)["pupil"], known)
        self.assertNotEqual(self.hand_in(first, "Other")["pupil"], known)
        self.assertEqual(self.hand_in(first.rename(self.root / "moved"))["pupil"], known)

    def test_it_works_while_a_window_has_the_folder(self):
        folder = self.folder_of_1_0()
        with subprocess.Popen([PROGRAM, "--data-dir", folder], stderr=subprocess.DEVNULL,
                              env=environment(QT_QPA_PLATFORM="offscreen")) as window:
            try:
                while not (folder / "glassbox.lock").exists():
                    self.assertIsNone(window.poll())
                    time.sleep(0.02)
                during = self.hand_in(folder)
            finally:
                window.kill()
        after = self.hand_in(folder)
        self.assertEqual((during["pupil"], during["work"]), (after["pupil"], after["work"]))

    def test_in_a_folder_namesakes_get_files_of_their_own(self):
        box = self.root / "box"
        box.mkdir()
        first, second = self.folder_of_1_0("a"), self.folder_of_1_0("b")
        for folder in first, second, first:
            self.assertEqual(self.run_on(folder, "../a:b*?", box).returncode, 0)
        self.assertEqual(len(os.listdir(box)), 2)
        for name in os.listdir(box):
            self.assertRegex(name, r'^[^:*?/]+-[0-9a-f]{6}\.glassbox-work$')

    def test_a_save_that_cannot_be_read_is_named_and_left_as_it_is(self):
        folder = self.folder_of_1_0()
        (folder / "pet-write.json").write_text("{")
        done = self.run_on(folder, "Sample")
        self.assertEqual(done.returncode, 0)
        self.assertIn("pet-write.json", done.stderr)
        self.assertEqual((folder / "pet-write.json").read_text(), "{")
        self.assertEqual(len(json.loads(self.output.read_text())["work"]), 4)

    def test_refusals_name_their_cause_and_write_nothing(self):
        named = shutil.copytree(FIXTURES / "saves-2.0", self.root / "named")
        nameless = self.folder_of_1_0()
        for folder, name, output, cause in [
                (named, "Nobody", None, "The pupils are: Sample Pupil"),
                (nameless, " ", None, "name"),
                (self.root / "missing", "Sample", None, "is not a folder"),
                (nameless, "Sample", self.root / "missing/out.glassbox-work",
                 "missing/out.glassbox-work")]:
            with self.subTest(cause):
                done = self.run_on(folder, name, output)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)
                self.assertFalse(self.output.exists())


if __name__ == "__main__":
    unittest.main()
