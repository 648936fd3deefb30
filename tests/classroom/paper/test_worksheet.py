"""`glassbox worksheet`: its pages, its seeds and its refusals."""

import json
import os
import re
import shlex
import unittest
from concurrent.futures import ThreadPoolExecutor

from program import SOURCE, run
from sheets import SheetTest, pages_of, poppler, words_of

KINDS = ("trace", "predict", "truth-table", "flowchart", "order")
MARGIN = 30  # In points.
STRIDE = 9 if os.environ.get("GLASSBOX_SANITIZE") == "ON" else 1  # The sanitizers take a sample.


def questions_of(page):
    return page.split("Glassbox")[0]


class Pages(SheetTest):
    def assert_within_margins(self, pdf):
        for page in words_of(pdf):
            for word in page:
                self.assertTrue(MARGIN < word.left and word.right < 595 - MARGIN
                                and MARGIN < word.top and word.bottom < 842 - MARGIN, word)

    def test_each_copy_is_one_a4_page_with_other_values(self):
        keys = self.make("pet-update", "--copies", 30, seed=77)
        sheets = pages_of(self.sheet)
        self.assertEqual(len({questions_of(page) for page in sheets}), 30)
        for number, (sheet, key) in enumerate(zip(sheets, keys, strict=True), 1):
            self.assertIn(f"Seed 77 · Copy {number}\n", sheet + "\n")
            self.assertIn(f"Seed 77 · Copy {number}\n", key + "\n")
            self.assertTrue(sheet.startswith("Name: Date:") and key.startswith("Answer key"))
        self.assertIn(b"(A4)", poppler("pdfinfo", self.sheet))

    def test_a_copy_depends_on_the_seed_and_not_on_how_many_there_are(self):
        for kind in KINDS:
            few = self.make("pet-both", "--as", kind, "--copies", 2)
            self.assertEqual(self.make("pet-both", "--as", kind, "--copies", 4)[:2], few)
        self.assertNotEqual(questions_of(self.make("pet-update", seed=2)[0]),
                            questions_of(self.make("pet-update", seed=3)[0]))

    def test_a_fresh_seed_is_printed(self):
        seed = run("worksheet", "pet-meal", "--output", self.sheet).stdout.split()[-1]
        first = pages_of(self.sheet)
        self.make("pet-meal", seed=seed)
        self.assertEqual(pages_of(self.sheet), first)

    def test_it_says_when_copies_repeat(self):
        done = self.attempt("annalyn-call", "--copies", 5)
        self.assertIn("only 2 different sheets", done.stdout)
        self.assertEqual(len(pages_of(self.sheet)), 5)

    def test_a_sheet_has_no_answer_and_no_comment(self):
        program = self.file("a.py", "# It prints 1234.\nprint(617 * 2)  # 1234\n")
        for kind in ("trace", "predict"):
            self.assertIn("1234", self.make(program, "--as", kind)[0])
            self.assertNotIn("1234", pages_of(self.sheet)[0])

    def test_there_is_only_black_and_white(self):
        self.make("hilo-zero", "--as", "flowchart")
        picture = poppler("pdftoppm", "-r", 40, "-aa", "no", "-aaVector", "no", self.key)
        self.assertEqual(set(picture.split(b"\n", 3)[3]), {0, 255})

    def test_every_task_has_a_sheet(self):
        ids = [task["id"] for task in json.loads(run("tasks", "--json").stdout)]
        ids += [file.stem for file in sorted((SOURCE / "resources/examples").glob("*-task"))]

        def make(numbered):
            number, task = numbered
            language = ("en", "id", "bn", "hu")[number % 4]
            return task, run("worksheet", task, "--seed", number, "--lang", language,
                             "--output", self.folder / f"{task}.pdf").stderr

        with ThreadPoolExecutor(2) as pool:
            causes = dict(pool.map(make, enumerate(ids[::STRIDE])))
        self.assertEqual({task: cause for task, cause in causes.items() if cause}, {})

    def test_bengali_has_its_own_font_words_and_digits(self):
        for kind in KINDS:
            page = self.make("hilo-two-endings", "--as", kind, "--lang", "bn")[0]
            self.assertEqual(re.findall("[A-Za-z0-9]{2,}|[0-9]", page), ["Glassbox"])
            self.assert_within_margins(self.key)
        fonts = poppler("pdffonts", self.key).decode()
        self.assertRegex(fonts, r"NotoSansBengali\S* +CID \w+ +\S+ +yes")

    def test_a_teachers_task_keeps_to_its_ranges(self):
        task = self.file("a.glassbox-task", 'version = 1\nid = "a"\ntitle = "<b>Twice</b>"\n'
                         '[solution]\ntext = "READ(n)\\nPRINT(2 * n)"\n'
                         '[cases]\ncompare = "numbers"\ninputs = ["40..59"]\n')
        page = self.make(task, "--as", "predict", "--to", "c")[0]
        self.assertTrue("<b>Twice</b>" in page and "scanf" in page)
        rows = re.findall(r"^(\d+) (\d+)$", page, re.M)
        self.assertEqual(len(rows), 10)
        self.assertTrue(all(40 <= int(n) <= 59 and int(twice) == 2 * int(n) for n, twice in rows))

    def test_a_long_run_gets_a_smaller_exercise(self):
        endless = self.file("a.txt", "x ← 1\nWHILE x > 0 DO\n    x ← x + 1\nEND WHILE\n")
        self.assertIn("Stop when the table is full.", self.make(endless)[0])
        total = self.file("b.py", "s = 0\nfor i in range(1000):\n    s += i\nprint(s)\n")
        self.assertRegex(self.make(total)[0], r"range\(\d\)")
        wide = self.file("c.py", "x = int(input())\n" + f"x = x{' + 1' * 20}\n" * 15)
        self.make(wide)
        self.assert_within_margins(self.key)

    def test_the_sheets_of_the_teachers_page(self):
        manual = (SOURCE / "docs/teachers.md").read_text(encoding="utf-8")
        commands = re.findall("^glassbox (worksheet .*)", manual, re.M)
        tasks = json.loads(run("tasks", "--json").stdout)
        lessons = list(dict.fromkeys(task["lesson"] for task in tasks))
        plans = [" ".join(plan.split()) for plan in re.split(r"\n## \d+\. ", manual)[1:]]

        def check(lesson, plan, command):
            words = [self.folder / word if word.endswith(".pdf") else word
                     for word in shlex.split(command)]
            own = {task["id"]: task["title"] for task in tasks if task["lesson"] == lesson}
            self.assertEqual([title for title in own.values() if title not in plan], [])
            self.assertIn(f"“{own[words[1]]}”, as", plan)
            done = run(*words, "--seed", 1)
            self.assertEqual((done.returncode, done.stderr), (0, ""), command)
            self.assertRegex(poppler("pdfinfo", words[-1]), rb"Pages: +30\n")

        self.assertEqual([len(lessons), len(plans), len(commands)], [12] * 3)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(check, lessons[::STRIDE], plans[::STRIDE], commands[::STRIDE]))


class Refusals(SheetTest):
    def assert_refused(self, cause, source, *options):
        done = self.attempt(source, *options)
        self.assertEqual(done.returncode, 2)
        self.assertIn(cause, done.stderr)
        self.assertFalse(self.sheet.exists() or self.key.exists())

    def test_programs_that_do_not_suit(self):
        for cause, code, *options in (
                ("Line 2, column 7: Division by zero", "x = 0\nprint(1 / x)\n"),
                ("never ends", "while True:\n    pass\n"),
                ("Line 1", "print(\n"),
                ("empty", "# Nothing yet.\n"),
                ("too long", "x = 1\n" * 130),
                ("random step", "import random\na = [1, 2]\nrandom.shuffle(a)\n"),
                ("just one order", "a = 1\nb = 2\n", "--as", "order"),
                ("AND, OR or NOT", "print(1)\n", "--as", "truth-table"),
                ("that notation", "print(1)\n", "--to", "c")):
            self.assert_refused(cause, self.file("a.py", code), *options)

    def test_bad_words(self):
        self.assert_refused("no task or file", "pet-nothing")
        self.assert_refused("--copies", "pet-meal", "--copies", 0)
        self.assert_refused("--as", "pet-meal", "--as", "essay")

    def test_no_file_is_lost(self):
        program = self.file("program.pdf", "PRINT(1)\n")
        for words in ((program, "--output", program), (program, "--output", self.folder / "a.txt"),
                      ("pet-meal", "--output", self.sheet, "--key", self.sheet)):
            self.assertEqual(run("worksheet", *words).returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [program])
        self.assertEqual(program.read_text(), "PRINT(1)\n")


if __name__ == "__main__":
    unittest.main()
