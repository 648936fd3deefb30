"""The pet's console commands and window options, on the built program."""

import os
import subprocess
import tempfile
import unittest

from program import PROGRAM, environment, run

NAMES = ("Health", "Hunger", "Sleep", "Food", "Potions", "Money")


def lines(*values):
    return "".join(f"{name}: {value}\n" for name, value in zip(NAMES, values))


class Run(unittest.TestCase):
    def test_known_values(self):
        for words, stats in [
            ([""], (100, 0, 0, 10, 0, 100)),
            (["." * 79], (100, 79, 79, 10, 0, 179)),
            (["." * 80], (99, 89, 0, 10, 0, 180)),
            (["." * 100], (79, 109, 20, 10, 0, 199)),
            (["." * 179 + "bpfst."], (0, 197, 19, 10, 0, 199)),
            (["." * 9 + "fsbpt"], (109, 0, 0, 10, 0, 91)),
            (["....", "--start", "health=3,hunger=90"], (0, 93, 3, 10, 0, 100)),
            ([".", "--start", " Money = 1000000000 , food=৪২"], (100, 1, 1, 42, 0, 1000000001)),
        ]:
            with self.subTest(words):
                done = run("pet", "run", "--moves", *words)
                self.assertEqual((done.returncode, done.stdout), (0, lines(*stats)))

    def test_lines_follow_lang(self):
        done = run("pet", "run", "--moves", ".", "--lang", "bn")
        self.assertEqual(done.stdout.splitlines()[0], "স্বাস্থ্য: ১০০")

    def test_bad_input_names_its_cause(self):
        start = ["pet", "run", "--moves", ".", "--start"]
        for words, cause in [
            (["pet", "run"], "--moves"),
            (["pet", "run", "--moves", "..x"], "Character 3 is “x”"),
            (["pet", "run", "--moves", "F"], "“F”"),
            (["pet", "run", "--moves", ".\n"], "U+000A"),
            (["pet", "run", "--moves", "." * 200 + "?"], "Character 201"),
            (start + ["luck=3"], "“luck”"),
            (start + ["health"], "“health”"),
            (start + [""], "hunger=90"),
            (start + ["food=1,food=2"], "more than once"),
            (start + ["health=0"], "health: "),
            (start + ["food=-3"], "food: "),
            (start + ["food=5.5"], "5.5"),
            (start + ["food=1000000001"], "1,000,000,000"),
            (start + ["food=" + "9" * 30], "1,000,000,000"),
            (["--game", "pet", "--start", "luck=3"], "“luck”"),
            (["--game", "pet", "--interval", "499"], "--interval"),
            (["--game", "pet", "--interval", "1001"], "--interval"),
        ]:
            with self.subTest(words):
                done = run(*words)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)


class Classic(unittest.TestCase):
    def test_prints_every_change_and_exits_when_the_pet_dies(self):
        with tempfile.TemporaryDirectory() as saves:
            done = run("--game", "pet", "--classic", "--start", "health=2,hunger=90",
                       "--interval", 500, "--data-dir", saves, QT_QPA_PLATFORM="offscreen")
            self.assertEqual([name for name in os.listdir(saves) if "pet" in name], [])
        self.assertEqual(done.returncode, 0)
        self.assertEqual(done.stdout, lines(2, 90, 0, 10, 0, 100) + lines(1, 91, 1, 10, 0, 100)
                         + lines(0, 92, 2, 10, 0, 100))

    def test_lines_are_flushed_while_the_pet_lives(self):
        with tempfile.TemporaryDirectory() as saves, subprocess.Popen(
                [PROGRAM, "--game", "pet", "--classic", "--data-dir", saves], text=True,
                stdout=subprocess.PIPE, env=environment(QT_QPA_PLATFORM="offscreen")) as window:
            first = "".join(window.stdout.readline() for _ in NAMES)
            still_running = window.poll() is None
            window.kill()
        self.assertEqual((first, still_running), (lines(100, 0, 0, 10, 0, 100), True))


if __name__ == "__main__":
    unittest.main()
