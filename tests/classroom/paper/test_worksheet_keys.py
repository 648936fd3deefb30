"""The keys are right, and each puzzle has one answer: python3 works them out from the page."""

import itertools
import re
import unittest

from sheets import SheetTest

GCD = """a = int(input())
b = int(input())
while b > 0:
    rest = a % b
    a = b
    b = rest
print(a)
"""

# The second and third lines work in either order.
COUNT = """n = int(input())
low = 0
high = 1
if n > 5:
    low = low + n
high = high + low
print(low, high)
"""


def output_of(code, inputs):
    """What it prints, on one line; None if it fails or goes on too long."""
    typed, printed = iter(inputs), []
    steps = iter(range(500))
    names = {"input": lambda *_: next(typed), "step": lambda: next(steps) >= 0,
             "print": lambda *values: printed.extend(map(str, values))}
    try:
        exec(code.replace("while ", "while step() and "), names)
    except Exception:
        return None
    return " ".join(printed)


def between(page, start, end):
    return re.search(rf"^{start}\n(.*?)\n^{end}", page, re.S | re.M).group(1).splitlines()


def cases_on(page, reads):
    rows = [row.replace(",", "").split() for row in between(page, "Input Output", "Glassbox")]
    return [(row[:reads], " ".join(row[reads:])) for row in rows]


def does(code, cases):
    return all(output_of(code, inputs) == output for inputs, output in cases)


class Traces(SheetTest):
    def test_a_call_has_variables_of_its_own(self):
        code = ("def fact(n):\n    if n <= 1:\n        return 1\n    return n * fact(n - 1)\n"
                "def bump(n):\n    n += 1\nn = 2\nbump(n)\nn = n\nprint(fact(n))\n")
        self.assertIn("\n".join(["7 2", "5 2", "6 3", "9 2", "1 2", "2 False", "1 1", "2 True",
                                 "3 1", "4 2", "10 2"]), self.make(self.file("a.py", code))[0])

    def test_c_has_a_row_for_each_part_of_a_for(self):
        code = ("#include <stdio.h>\nint main(void) {\n    char c = 'a';\n"
                "    for (int i = 0; i < 1; i++)\n        c++;\n"
                "    for (int i = 5; i < 5; i++)\n        c--;\n    putchar(c);\n}\n")
        self.assertIn("\n".join(["Line c i Condition Output", "3 'a'", "4 0", "4 true", "5 'b'",
                                 "4 1", "4 false", "6 5", "6 false", "8 b"]),
                      self.make(self.file("a.c", code))[0])

    def test_a_test_gives_what_its_words_say(self):
        code = "x ← 1\nDO UNTIL x = 2\n    x ← x + 1\n"
        self.assertIn("1 1\n2 false\n3 2\n2 true", self.make(self.file("a.txt", code))[0])

    def test_every_row_is_what_python_does(self):
        for page in self.make(self.file("gcd.py", GCD), "--copies", 6):
            questions = re.findall(r"Input: (\S+), (\S+)\nLine.*\n((?:\d+ \S+\n)+)", page)
            self.assertTrue(questions)
            for first, second, rows in questions:
                a, b = int(first), int(second)
                expected = [f"1 {a}", f"2 {b}"]
                while b > 0:
                    expected += ["3 True", f"4 {a % b}", f"5 {b}", f"6 {a % b}"]
                    a, b = b, a % b
                self.assertEqual(rows.splitlines(), [*expected, "3 False", f"7 {a}"])

    def test_the_columns_do_not_tell_which_way_a_case_goes(self):
        page = self.make("hilo-lucky")[0]
        self.assertEqual(set(re.findall("Line .*", page)), {"Line secret guess Condition Output"})
        self.assertIn("false", page)


class Predictions(SheetTest):
    def test_outputs_are_pythons_and_both_branches_are_taken(self):
        for page in self.make(self.file("count.py", COUNT), "--as", "predict", "--copies", 4):
            cases = cases_on(page, 1)
            self.assertTrue(does(COUNT, cases), page)
            self.assertEqual({int(inputs[0]) > 5 for inputs, _ in cases}, {False, True})

    def test_a_program_with_no_input_gets_other_numbers(self):
        pages = self.make("hilo-half", "--to", "python", "--copies", 3)
        found = re.findall(r"low = (\d+)\n2 high = (\d+)\n.*\nOutput\n(\d+)", "".join(pages))
        self.assertEqual(len(set(found)), 18)
        for low, high, answer in found:
            self.assertEqual((int(low) + int(high)) // 2, int(answer))

    def test_every_part_of_a_long_test_gets_its_turn(self):
        page = self.make("example-leap-year", "--as", "predict")[0]
        years = [int(year) for (year,), _ in cases_on(page, 1)]
        self.assertEqual({sum(year % n == 0 for n in (4, 100, 400)) for year in years},
                         {0, 1, 2, 3})

    def test_a_strategy_is_played_against_the_secret(self):
        for (secret,), guesses in cases_on(self.make("hilo-one-too-high")[0], 1):
            low, high, expected = 1, 100, []
            while secret not in expected:
                guess = low if high < 100 else min(low + 9, high)
                low, high = (low, guess - 1) if guess > int(secret) else (guess + 1, high)
                expected.append(str(guess))
            self.assertEqual(guesses.split(), expected)

    def test_a_caretaker_does_the_pets_actions(self):
        rows = between(self.make("pet-own")[0], "At the end\nhunger sleep food money", "Glassbox")
        self.assertGreater(len(rows), 4)
        for row in rows:
            hunger, _, food, money, *results = map(int, row.split())
            if money > 8:
                money, food = money - 9, food + 1
            if hunger > 8 and food > 0:
                food, hunger = food - 1, hunger - 9
            self.assertEqual(results, [hunger, 0, food, money])

    def test_the_sheet_says_what_is_drawn(self):
        code = "import random\nprint(random.choice([10, 20, 30]) + 1)\n"
        page = self.make(self.file("a.py", code), "--as", "predict")[0]
        self.assertEqual(sorted(between(page, "Output", "Glassbox")), ["10 11", "20 21", "30 31"])


class TruthTables(SheetTest):
    def test_every_table_has_each_row_once_and_pythons_result(self):
        for task in ("annalyn-neither", "annalyn-signal-without-and", "annalyn-free-fewest"):
            page = self.make(task, "--to", "python")[0]
            tables = re.findall(r"^\d\. ((?:.*\n)+?)((?:(?:True|False)[ \n])+)", page, re.M)
            self.assertTrue(tables)
            for head, rows in tables:
                condition = head.splitlines()[0]
                names = list(dict.fromkeys(re.findall("knight|archer|prisoner|dog", condition)))
                rows = [[word == "True" for word in row.split()] for row in rows.splitlines()]
                self.assertEqual(len({tuple(row[:len(names)]) for row in rows}), 2 ** len(names))
                for row in rows:
                    self.assertEqual(row[-1], eval(condition, dict(zip(names, row))), page)


class Puzzles(SheetTest):
    def test_just_one_order_does_what_the_examples_show(self):
        for code, reads in ((GCD, 2), (COUNT, 1)):
            lines = code.splitlines()
            for page in self.make(self.file("a.py", code), "--as", "order", "--copies", 3):
                listed = between(page, "Missing lines", "Examples")
                missing = dict(line.split(" ", 1) for line in listed)
                places = [at for at, line in enumerate(lines) if line.strip() in missing.values()]
                cases = cases_on(page, reads)
                right = []
                for order in itertools.permutations(places):
                    tried = list(lines)
                    for place, line in zip(places, order):
                        tried[place] = lines[line]
                    keeps_indents = all(one.startswith(" ") == other.startswith(" ")
                                        for one, other in zip(lines, tried))
                    if keeps_indents and does("\n".join(tried), cases):
                        right.append(list(order))
                self.assertEqual(right, [places], page)
                self.assertNotEqual(list(missing.values()), [lines[at].strip() for at in places])
                for letter, line in missing.items():
                    self.assertEqual(page.count(f"{letter} {line}\n"), 2)

    def test_just_one_filling_does_what_the_examples_show(self):
        for page in self.make(self.file("a.py", COUNT), "--as", "flowchart", "--copies", 6):
            *listed, answers = between(page, "Pieces", "Examples")
            pieces = dict(line.split(" ", 1) for line in listed)
            letters = tuple(re.findall("[A-H]", answers))
            gapped = COUNT
            for gap, letter in enumerate(letters):
                gapped = gapped.replace(pieces[letter], f"{{{gap}}}")
            cases = cases_on(page, 1)
            right = [chosen for chosen in itertools.permutations(pieces, len(letters))
                     if does(gapped.format(*map(pieces.get, chosen)), cases)]
            self.assertEqual(right, [letters], page)
            self.assertGreater(len(pieces), len(letters))


if __name__ == "__main__":
    unittest.main()
