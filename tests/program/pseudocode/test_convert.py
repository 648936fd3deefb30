"""Compares `run` with what `convert` prints, under Glassbox, python3 and gcc.

GENERATED=5000 FIRST_SEED=100 python3 test_convert.py tries more generated programs.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import generate_pseudocode
from printed import EDITORS, in_editor, name_clashes
from program import run

HERE = Path(__file__).resolve().parent
LANGUAGES = ["en", "id", "bn", "hu"]

# Every draw gives the lowest outcome that it can, or the one above it, in turn. That means the
# same in all three notations, whatever the range.
C_DRAWS = "int rand(void) { static int turn; return turn++ % 3 != 0; }\n"
PYTHON_DRAWS = """import itertools, pathlib, random, sys
ranks = itertools.cycle([0, 1, 1])
def draw(low, count):
    outcome = low + next(ranks) % count
    print(outcome, file=sys.stderr, end=",")
    return outcome
random.randrange = lambda count: draw(0, count)
random.randint = lambda low, high: draw(low, high - low + 1)
exec(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"), {})
"""

DICE_PYTHON = """import random

face = random.randint(1, 6)
while True:
    said = int(input())
    if said > 6:
        print("no such face")
    elif said == face:
        print("snap")
    else:
        print("again")
    if not (said != face and said != 0):
        break
"""
DICE_C = r"""#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int face, said = 0;
    srand(time(NULL) * 12345);  // Multiplied, or runs a moment apart would start alike.

    face = rand() % 6 + 1;
    do {
        if (scanf("%d", &said) != 1) return 1;
        if (said > 6) {
            printf("no such face\n");
        } else if (said == face) {
            printf("snap\n");
        } else {
            printf("again\n");
        }
    } while (said != face && said != 0);
    return 0;
}
"""


def samples():
    """The name, text and input of each program in programs.txt."""
    for sample in (HERE / "programs.txt").read_text(encoding="utf-8").split("\n=== ")[1:]:
        name, rest = sample.split("\n", 1)
        text = rest.split("\n---\n")[0]
        typed = "".join(line + "\n" for line in re.findall(r"^<<< (.*)$", text, re.M))
        yield name, re.sub(r"^(<<<|\?\?\?|!!!) .*$", "", text, flags=re.M), typed


class ConvertTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def convert(self, text, to, *more):
        done = run("convert", "-", "--to", to, *more, stdin=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def glassbox(self, name, text, typed, *more):
        done = run("run", self.write(name, text), *more, stdin=typed)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def python(self, code, typed):
        """What python3 prints, and the outcomes of its draws."""
        done = subprocess.run([sys.executable, "-X", "utf8", "-W", "error", "-c", PYTHON_DRAWS,
                               self.write("real.py", code)],
                              input=typed, capture_output=True, encoding="utf-8", timeout=60)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout, done.stderr.strip()

    def gcc(self, code, typed):
        built = subprocess.run(
            ["gcc", "-Wall", "-Werror", "-fsanitize=undefined", "-fno-sanitize-recover", "-o",
             self.folder / "real", self.write("real.c", code), self.write("draws.c", C_DRAWS),
             "-lm"], capture_output=True, encoding="utf-8")
        self.assertEqual(built.returncode, 0, built.stderr)
        done = subprocess.run([self.folder / "real"], input=typed, capture_output=True,
                              encoding="utf-8", timeout=60)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def compare(self, text, typed, languages=LANGUAGES, with_c=True):
        python = self.convert(text, "python")
        output, draws = self.python(python, typed)
        self.assertEqual(output, self.glassbox("a.txt", text, typed, "--draws", draws))
        self.assertEqual(output, self.glassbox("a.py", python, typed, "--draws", draws))
        for language in languages:
            translated = self.convert(text, "pseudocode", "--lang", language)
            self.assertEqual(output, self.glassbox("b.txt", translated, typed, "--draws", draws))
        if with_c:
            c = self.convert(text, "c")
            typed = re.sub(r"\d", lambda digit: str(int(digit[0])), typed)
            self.assertEqual(output, self.gcc(c, typed))
            self.assertEqual(self.glassbox("a.txt", text, typed, "--seed", 7),
                             self.glassbox("a.c", c, typed, "--seed", 7))

    def test_generated_programs(self):
        first = int(os.environ.get("FIRST_SEED", 0))
        for seed in range(first, first + int(os.environ.get("GENERATED", 3))):
            with self.subTest(seed=seed):
                self.compare(*generate_pseudocode.program(seed))

    def test_school_styles(self):
        beyond_c = {"An array that nothing declares"}
        # The short ones are about the reader alone.
        longer = [sample for sample in samples() if len(sample[1]) > 200 or sample[0] in beyond_c]
        for number, (name, text, typed) in enumerate(longer):
            with self.subTest(name):
                self.compare(text, typed, [LANGUAGES[number % 4]], name not in beyond_c)

    def test_a_small_game_is_plain(self):
        text = (HERE / "dice.txt").read_text(encoding="utf-8")
        self.assertEqual(self.convert(text, "python"), DICE_PYTHON)
        self.assertEqual(self.convert(text, "c"), DICE_C)

    def test_the_first_draw_changes_with_microsofts_generator(self):
        code = self.convert("PRINT RANDOM(1, 100)", "c")
        factor = int(re.search(r"srand\(time\(NULL\) \* (\d+)\)", code)[1])
        firsts = [(now * factor * 214013 + 2531011) >> 16 & 0x7FFF
                  for now in range(1_800_000_000, 1_800_000_600)]
        for outcomes in 2, 6, 10, 100:
            steps = [(b - a) % outcomes for a, b in zip(firsts, firsts[1:])]
            self.assertLess(max(map(steps.count, steps)), 0.7 * len(steps), outcomes)

    def test_python_runs_in_editors(self):
        code = self.convert('READ a, b\nREAD name\nPRINT name, a / b', "python")
        for editor in EDITORS:
            self.assertEqual(in_editor(editor, code, typed="7 2\nরিমা\n"), "রিমা 3.5\n")

    def test_names_clash_with_no_header(self):
        names = """sleep index y0 time exit signal remainder floorf EOF INT_MAX size_t div stdin
                   read write link errno double main modulo daylight""".split()
        text = "".join(f"{name} ← 1\n" for name in names)
        text += f"PROCEDURE free\n    PRINT {' + '.join(names)} MOD -2\nfree\n"
        self.assertEqual(name_clashes(self.convert(text, "c")), [])

    def test_refuses_with_the_line(self):
        done = run("convert", "-", "--to", "c", stdin='a ← 1\na ← "one"')
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("Line 1, column 1: “a” holds different types", done.stderr)
        done = run("convert", self.write("a.py", "print(1)"), "--to", "c")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("Only pseudocode", done.stderr)


if __name__ == "__main__":
    unittest.main()
