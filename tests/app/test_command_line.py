"""What the program does before it has a window."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PROGRAM, SOURCE, environment, run


class CommandLine(unittest.TestCase):
    def refused(self, words, cause, **variables):
        with self.subTest(words):
            done = run(*words, **variables)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)

    def test_version_and_help_need_no_display(self):
        self.assertRegex(run("--version").stdout, r"\Aglassbox \d+\.\d+\.\d+\n\Z")
        for words in (["--help"], ["-h"], ["pet", "--help"], ["pet", "run", "--help"],
                      ["--game", "pet", "-h"], ["pet", "-h", "run"],
                      ["pet", "run", "--moves", "--help"]):
            done = run(*words)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertIn("glassbox pet run --moves", done.stdout)

    def test_with_no_display_the_window_points_to_the_console_commands(self):
        self.refused([], "glassbox --help")
        self.refused(["--game", "pet"], "no display", DISPLAY="unix/:9999")
        self.refused(["--lang", "hu"], "Nincs grafikus felület")

    def test_the_options_of_qt_are_left_to_qt(self):
        for words in ("-session 1_2", "--session 1_2 -name box", "-style=fusion -reverse",
                      "--game pet -geometry 800x600 -title --game --seed 3"):
            self.refused(words.split(), "no display")
        self.refused(["-session"], "Missing value after '-session'")
        self.refused(["--game", "-reverse"], "“-reverse” is not one of these")

    def test_bad_words_are_refused_with_their_cause(self):
        self.refused(["--colour"], "Unknown option “--colour”")
        self.refused(["-x"], "Unknown option “-x”")
        self.refused(["--game", "chess"], "“chess” is not one of these: pet, hilo, annalyn")
        self.refused(["--view", "outside"], "--view: “outside”")
        self.refused(["--lang", "de"], "--lang: “de”")
        self.refused(["--lang"], "Missing value")
        self.refused(["annalyn", "table", "--lang"], "Missing value")
        self.refused(["--seed"], "Missing value")
        self.refused(["--seed", "-3"], "--seed: -3 is too small")
        self.refused(["--seed", "5.5"], "not a whole number")
        self.refused(["--seed", "1" * 30], "too big")
        self.refused(["--seed", "1", "--seed", "2"], "more than once")
        self.refused(["--data-dir", PROGRAM], "is not a folder")
        self.refused(["chess"], "“chess” is not one of these")
        self.refused(["lost.py"], "There is no file “lost.py”")
        self.refused(["--seed", "1", "./"], "There is no file “./”")
        self.refused(["--seed", "1", "pet"], "“pet” was not expected")
        self.refused(["pet"], "Name a command")
        self.refused(["pet", "walk"], "“walk” is not one of these")
        self.refused(["pet", "run"], "missing: --moves")
        self.refused(["annalyn", "table", "now"], "“now” was not expected")

    def test_output_is_english_unless_a_language_is_given(self):
        moves = ["pet", "run", "--moves", "."]
        self.assertIn("Health: 100", run(*moves, LANGUAGE="hu", LC_ALL="hu_HU.UTF-8").stdout)
        self.assertIn("Egészség: 100", run(*moves, "--lang", "hu").stdout)
        self.assertIn("স্বাস্থ্য: ১০০", run("--lang=bn", *moves, LC_ALL="C").stdout)

    def test_the_language_may_stand_anywhere_but_only_once(self):
        self.assertIn("Egészség: 100", run("pet", "--lang", "hu", "run", "--moves", ".").stdout)
        self.refused(["--lang=hu", "annalyn", "table", "--lang=id"], "more than once")

    def test_a_word_with_one_dash_is_a_value(self):
        self.assertEqual(run("hilo", "check", "-1 + low + 1", "--max", "4").returncode, 0)
        for words in (["--max", "4", "-1 + low + 1"], ["--max=4", "--", "-1 + low + 1"],
                      ["-high + high + low", "--lang", "hu", "--max", "4"]):
            self.assertEqual(run("hilo", "check", *words).returncode, 0, words)
        self.assertEqual(run("pet", "check", "-1 == 1 ? feed : bed").stderr.count("option"), 0)
        self.refused(["hilo", "check", "-1", "--max"], "Missing value")
        self.refused(["hilo", "check", "low", "-1"], "Unknown option “-1”")
        self.refused(["hilo", "play", "--secret", "-4"], "--secret: -4 is too small")

    def test_console_commands_touch_no_save(self):
        with tempfile.TemporaryDirectory() as home:
            done = run("pet", "run", "--moves", "..f", HOME=home, XDG_DATA_HOME=home)
            self.assertEqual(done.returncode, 0)
            self.assertEqual(list(Path(home).iterdir()), [])

    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([PROGRAM, "annalyn", "table"], stdout=full, text=True,
                                  stderr=subprocess.PIPE, env=environment())
        self.assertEqual(done.returncode, 2)
        self.assertIn("could not be written", done.stderr)

    def test_the_manuals_name_every_command_and_option(self):
        usage = run("--help").stdout
        names = set(re.findall(r"--[a-z-]+|(?<=glassbox )[a-z]+ [a-z]+", usage))
        self.assertIn("hilo auto", names)
        for page in ("docs/command-line.md", "resources/linux/glassbox.6"):
            text = (SOURCE / page).read_text().replace("\\-", "-")
            self.assertEqual({name for name in names if name not in text}, set(), page)

    def test_the_shell_completes_commands_options_and_values(self):
        def complete(*words):
            script = (f'source "{SOURCE}/resources/linux/glassbox.bash"; COMP_WORDS=("$@"); '
                      'COMP_CWORD=$(($# - 1)); _glassbox; echo "${COMPREPLY[*]}"')
            return subprocess.run(["bash", "-c", script, "bash", PROGRAM, *words], text=True,
                                  capture_output=True, env=environment()).stdout.split()

        self.assertEqual(complete("h"), ["hand-in", "hilo"])
        self.assertEqual(complete("--da"), ["--data-dir"])
        self.assertEqual(complete("--lang", ""), ["en", "id", "bn", "hu"])
        self.assertEqual(complete("check", "hilo-mi"), ["hilo-middle", "hilo-million"])
        self.assertEqual(complete("hilo", "a"), ["auto"])
        self.assertEqual(complete("hilo", "auto", "--max"), ["--max", "--max-tries"])
        self.assertEqual(complete("pet", "code", "--as", "py"), ["python"])
        self.assertEqual(complete("task", ""), ["new"])
        self.assertEqual(complete("task", "new", "--compare", "l"), ["last-number"])
        self.assertEqual(complete("set", "new", "pet-update", "pet-k"), ["pet-keys"])
        self.assertEqual(complete("worksheet", "pet-upd"), ["pet-update"])
        self.assertEqual(complete("worksheet", "a.py", "--as", "tr"), ["trace", "truth-table"])
        self.assertEqual(complete("class", "--c"), ["--csv"])
        self.assertEqual(complete("hand-in", "--p"), ["--pupil"])


if __name__ == "__main__":
    unittest.main()
