"""`task new`, and the verdicts that its tasks then give."""

import json
import tempfile
import tomllib
import unittest
from pathlib import Path

from program import run

DOUBLE = "print(2 * int(input()))"
LEAP = "y = int(input())\nleap = y % 4 == 0 and y % 100 != 0 or y % 400 == 0\n"
FIZZ = ("for i in range(1, int(input()) + 1):\n"
        "    print('Fizz' * (i % 3 == 0) + 'Buzz' * (i % 5 == 0) or i)")
LARGEST = {
    "txt": 'PRINT("Give 3 numbers")\nREAD(a)\nREAD(b)\nREAD(c)\n'
           'PRINT("Largest of 3: ", MAX(a, MAX(b, c)))',
    "py": "print(max(int(input(f'Number {i}: ')) for i in range(3)), 'is the largest of 3')",
    "c": '#include <stdio.h>\nint main(void) { int m = -99, x; for (int i = 1; i <= 3; i++) {'
         'printf("Number %d:\\n", i); scanf("%d", &x); if (x > m) m = x; } printf("%d", m); }'}


class TaskNew(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.task = self.folder / "made.glassbox-task"

    def file(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return self.folder / name

    def new(self, model, inputs, *more, ending="py", title="T"):
        self.task.unlink(missing_ok=True)
        ranges = ["--inputs", inputs] if inputs else []
        return run("task", "new", "--title", title, "--solution",
                   self.file("model." + ending, model), *ranges, "--output", self.task, *more)

    def made(self, *words, **named):
        done = self.new(*words, **named)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.said = done.stdout
        return tomllib.loads(self.task.read_text("utf-8"))

    def refused(self, cause, *words, **named):
        with self.subTest(cause):
            done = self.new(*words, **named)
            self.assertEqual((done.returncode, done.stdout, self.task.exists()), (2, "", False))
            self.assertIn(cause, done.stderr)

    def verdict(self, answer, ending="py"):
        done = run("check", self.task, self.file("answer." + ending, answer), "--json")
        return json.loads(done.stdout)["verdict"]

    def test_a_model_in_any_notation_judges_answers_in_any(self):
        for ending, model in LARGEST.items():
            cases = self.made(model, "-2..2", ending=ending)["cases"]
            self.assertEqual(cases, {"compare": "last-number", "inputs": ["-2..2"]})
            self.assertEqual(self.said, "The task has 125 cases.\n"
                                        "Checked: the last number that your program prints.\n")
            for other, answer in LARGEST.items():
                self.assertEqual(self.verdict(answer, other), "right", (ending, other))
            self.assertEqual(self.verdict(LARGEST["c"].replace("-99", "0"), "c"), "wrong")

    def test_the_last_range_serves_further_reads(self):
        self.made("print(sum(int(input()) for _ in range(int(input()))))", "1..3,-1..1")
        self.assertIn("has 39 cases", self.said)

    def test_ranges_are_read_as_people_type_them(self):
        for typed, ranges in {
                " 1 .. 20 , -5 – 5, ": ["1..20", "-5..5"], "১..২০;−৫…−১": ["1..20", "-5..-1"],
                "1-20,-5--1": ["1..20", "-5..-1"], "7, 1 to +3": ["7", "1..3"],
                "0|78..81": ["0, 78..81"]}.items():
            self.assertEqual(self.made(DOUBLE, typed)["cases"]["inputs"], ranges)
        self.assertEqual(self.made("print(len(input()))", "yes | no")["cases"]["inputs"],
                         ["yes, no"])

    def test_bad_ranges_are_refused(self):
        for cause, typed in {
                "smaller number first: -5..5": "5..-5", "“1.5..3” is not a range": "1.5..3",
                "“ten” is not a range": "1..3,ten", "“1..” is not a range": "1..",
                "without one": "1..10,000", "too big": "1..3000000000", "rising order": "5|1",
                "Give a range for each read": ""}.items():
            self.refused(cause, DOUBLE, typed)

    def test_a_bad_model_is_refused_with_its_case(self):
        self.refused("cannot be read. Line 1", "print(", "1..5")
        self.refused("fails in this case: input: 1, 0.", "print(int(input()) // int(input()))",
                     "1..5,-5..5")
        self.refused("fails in this case: input: 7.", "n = int(input())\nwhile n == 7:\n  pass\n"
                     "print(n)", "1..9")
        self.refused("does not end in this case", "while int(input()) != 0:\n  pass\nprint(1)",
                     "1..9")
        self.refused("inputs (-1, ", "n = int(input())\nk = 0\nwhile n < 0:\n"
                     "  k = int(input())\nprint(k)", "-1..3")
        self.refused("on a line of its own", "a, b = input().split()\nprint(a)", "1..5")
        self.refused("prints no result", "input('Number 1: ')", "1..5")
        self.refused("would pass any answer", "print('Grade 1' if input() == '1' else 'Grade 2')",
                     "1..5", "--compare", "last-number")

    def test_a_model_that_stops_on_one_value_of_many_is_taken(self):
        self.made("k = 0\nwhile int(input()) != 777:\n  k = 1\nprint(k)", "1..4000")

    def test_the_comparison_goes_by_what_the_model_prints(self):
        for compare, model, inputs, right, wrong in [
                ("numbers", "n = int(input())\nprint(n // 3, n % 3)", "0..9",
                 "n = int(input('0-9? '))\nprint('q', n // 3)\nprint('r', n % 3)",
                 "n = int(input())\nprint(n % 3)"),
                ("text", LEAP + "print('Yes' if leap else 'No')", "1890..2010",
                 LEAP + "print('YES' if leap else 'no')", "input()\nprint('No')"),
                ("text", LEAP + "print(y, 'is leap' if leap else 'is common')", "1890..2010",
                 LEAP + "print(f'{y} is', 'leap' if leap else 'common')", "print(input())"),
                ("text", FIZZ, "1..20", FIZZ.lower(), FIZZ.replace("Buzz", "Fizz")),
                ("last-number", "n = int(input())\nprint(10 / n if n else 'Cannot divide')",
                 "0..9", "n = int(input())\nprint('%f' % (10 / n) if n else 'Not by 0')",
                 "n = int(input())\nprint(10 // n if n else 'No')"),
                ("last-number", "for i in range(3):\n  print(int(input()) ** 2)", "2..5",
                 "for i in range(3):\n  print('Square:', int(input('Next: ')) ** 2)",
                 "input()\ninput()\nprint(int(input()) ** 2)"),
                ("last-number", "n = int(input())\nprint('Give', n, 'numbers')\n"
                 "print(sum(int(input()) for _ in range(n)))", "1..3",
                 "print(sum(int(input()) for _ in range(int(input()))))", "print(input())")]:
            with self.subTest(model):
                self.assertEqual(self.made(model, inputs)["cases"]["compare"], compare)
                self.assertEqual([self.verdict(right), self.verdict(wrong)], ["right", "wrong"])

    def test_phrases_leave_the_other_words_free(self):
        cases = self.made(LEAP + "print(y, 'leap year!' if leap else 'common year.')",
                          "1896..2000", "--compare", "phrases")["cases"]
        self.assertEqual(cases["phrases"], [["leap year"], ["common year"]])
        answer = LEAP + "print('It is a', 'Leap' if leap else 'common', 'year, I think')"
        self.assertEqual(self.verdict(answer), "right")
        self.assertEqual(self.verdict(answer.replace("400", "300")), "wrong")

    def test_the_teacher_is_told_where_a_verdict_may_surprise(self):
        for note, model, inputs in [
                ("is not used: 500", DOUBLE, "1..1,500"),
                ("rounds 0.5 in another way", "print(int(input()) / 2)", "1..4"),
                ("every number of “Twice 1 is 2”", "n = int(input())\n"
                 "print('Twice', n, 'is', 2 * n)", "1..4"),
                ("only its numbers are compared", "n = int(input())\n"
                 "print('Loss' if n < 0 else 'Profit', abs(n))", "-3..3")]:
            self.made(model, inputs)
            self.assertIn(note, self.said)
        self.made(LEAP + "print('yes' if leap else 'no')", "1..9", "--text", "A number: say Yes.")
        self.assertTrue(self.said.endswith("does not give them: “no”\n"), self.said)

    def test_any_text_survives(self):
        for text in ["\"a\" 'b' \\n \\", "'''\n\"\"\"'", "x'\n\ty\\\n  z'", "# [a] = {b}\x07\x7f",
                     "যোগফল ő 🙂 a\u00a0b\u2028c\u3000d\ufeffe\u0085f", "--help me", "%1 %2"]:
            starter = self.file("start.c", "  // " + text)
            made = self.made(DOUBLE, "1..2", "--text", text, "--starter", starter, title=text)
            self.assertEqual([made["title"].rstrip("\n"), made["text"].rstrip("\n"),
                              made["starter"]["c"].rstrip("\n")], [text, text, "  // " + text])
            self.assertEqual(self.verdict(DOUBLE), "right")

    def test_the_id_comes_from_the_content(self):
        first, again, other = (self.made(model, inputs, title="Pet: étel")["id"] for model, inputs
                               in [(DOUBLE, "1..3"), (DOUBLE + "\r\n", "1 - 3"), (DOUBLE, "1..4")])
        self.assertRegex(first, r"\Aown-pet-etel-[0-9a-f]{12}\Z")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_bad_words_are_refused(self):
        self.refused("Give the task a title", DOUBLE, "1..2", title=" ")
        self.refused("--compare: “all”", DOUBLE, "1..2", "--compare", "all")
        model = self.file("keep.py", DOUBLE)
        done = run("task", "new", "--title", "T", "--solution", model, "--output", model)
        self.assertIn("must end in .glassbox-task", done.stderr)
        self.assertEqual(model.read_text(), DOUBLE)
        self.assertIn("Name a command: new.", run("task").stderr)
        self.assertIn("glassbox task new --title", run("task", "--help").stdout)


if __name__ == "__main__":
    unittest.main()
