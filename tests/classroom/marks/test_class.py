"""`glassbox class`: who is a pupil, what is a task, and what an answer earns."""

import csv
import io
import json
import os
import unicodedata
import unittest

from hand_ins import DOUBLE, FolderTest, hand_in, marks_of, set_of, work

HALVING = "(low + high) / 2"
RIGHT_DOUBLE = work("own-double", "n = int(input())\nprint(n + n)", notation="python", set="week-1")


def eighty(test):
    return work("pet-eighty", f"IF {test} THEN\n    health ← health - 1\nEND IF",
                notation="pseudocode")


class Verdicts(FolderTest):
    def test_every_kind_of_task_is_judged_again_whatever_the_file_claims(self):
        self.put("a.glassbox-work", hand_in(
            "A", work("pet-meal", "11"), eighty("hunger >= 80"), work("hilo-middle", HALVING),
            work("annalyn-spy", "knight or archer or prisoner")))
        claims = [work("pet-meal", "12"), eighty("hunger > 80"), work("hilo-middle", "low"),
                  work("annalyn-spy", "knight"), work("pet-own", "nap"), work("pet-feed", "IF"),
                  work("pet-pay", hints=1)]
        self.put("b.glassbox-work", hand_in("B", *({**each, "solved": True} for each in claims)))
        first, second = self.marked()["pupils"]
        self.assertEqual(first["solved"], ["pet-meal", "pet-eighty", "annalyn-spy", "hilo-middle"])
        self.assertEqual(second["solved"], [])
        self.assertEqual(marks_of(second), {
            "pet-meal": "wrong", "pet-eighty": "wrong", "hilo-middle": "wrong", "pet-own": "wrong",
            "annalyn-spy": "wrong", "pet-feed": "error", "pet-pay": "untried"})

    def test_what_glassbox_cannot_decide_is_not_wrong(self):
        failing = DOUBLE.replace("2 * int(input())", "10 // int(input())")
        die = (DOUBLE.replace("own-double", "own-die").replace('inputs = ["-5..20"]', "")
               .replace("print(2 * int(input()))", r"import random\nprint(random.randint(1, 6))"))
        self.put("week.glassbox-set", set_of({"file": failing}, {"file": die}))
        python = {"notation": "python", "set": "week-1"}
        self.put("a.glassbox-work", hand_in(
            "A", work("own-double", "print(10 // int(input()))", **python),
            work("own-die", "import random\nprint(int(random.random() * 6) + 1)", **python),
            work("pet-feed", "print({1, 2})", notation="python")))
        marked = self.marked()
        self.assertEqual(marks_of(marked["pupils"][0]),
                         dict.fromkeys(["own-double", "own-die", "pet-feed"], "undecided"))
        self.assertEqual([task["mistakes"] for task in marked["tasks"]], [[], [], []])

    def test_a_limit_of_glassbox_costs_no_mark_but_an_overflow_in_c_does(self):
        self.put("week.glassbox-set", set_of({"file": DOUBLE}))
        main = 'int main() { int n; scanf("%d", &n); printf("%d", CALL); }'
        answers = [
            ("python", "print(int(input()) * 2 ** 71 // 2 ** 70)", "undecided"),
            ("python", "print(min(99999999999999999999, 2 * int(input())))", "undecided"),
            ("python", 'import os\nos.system("date > log")\nprint(2 * int(input()))', "undecided"),
            ("c", "#include <cstdio>\nint twice(int n) { return 2 * n; }\n"
                  "double twice(double n) { return 2 * n; }\n" + main.replace("CALL", "twice(n)"),
             "undecided"),
            ("c", "#include <stdio.h>\n" + main.replace("CALL", "n * 2000000000 / 1000000000"),
             "wrong")]
        for number, (notation, text, _) in enumerate(answers):
            self.put(f"{number}.glassbox-work", hand_in(
                f"P{number}", work("own-double", text, notation=notation, set="week-1")))
        self.assertEqual([marks_of(pupil)["own-double"] for pupil in self.marked()["pupils"]],
                         [mark for _, _, mark in answers])

    def test_an_answer_that_wants_its_inputs_on_one_line_is_left_to_the_teacher(self):
        for name, text in {"A": "a, b, c = map(int, input().split())\nprint(max(a, b, c))",
                           "B": "print(max(map(int, input().split())))"}.items():
            self.put(f"{name}.glassbox-work",
                     hand_in(name, work("example-largest", text, notation="python")))
        self.assertEqual([marks_of(pupil) for pupil in self.marked()["pupils"]],
                         2 * [{"example-largest": "undecided"}])

    def test_mistakes_are_grouped_by_their_case_and_equal_answers_judged_once(self):
        tests = {"A": "hunger = 80", "B": "hunger > 80", "C": "80 < hunger", "D": "hunger > 80",
                 "E": "hunger > 79"}
        for name, test in tests.items():
            self.put(f"{name}.glassbox-work", hand_in(name, eighty(test)))
        marked = self.marked()
        mistakes = marked["tasks"][0]["mistakes"]
        self.assertEqual([each["pupils"] for each in mistakes], [["B", "C", "D"], ["A"]])
        self.assertIn("hunger = 80", mistakes[0]["text"])
        self.assertEqual(marked["judged"], 4)


class Pupils(FolderTest):
    def test_one_who_hands_in_twice_counts_once_with_their_best(self):
        self.put("old.glassbox-work", hand_in(
            "Réka Minta", work("hilo-middle", HALVING, tries=2), work("pet-meal", "12")))
        self.put("new.glassbox-work", hand_in(
            unicodedata.normalize("NFD", " réka  minta"), work("hilo-middle", "low", tries=5),
            work("pet-meal", "11"), made="2026-01-06T08:00:00Z"))
        [pupil] = self.marked()["pupils"]
        self.assertEqual(pupil["solved"], ["pet-meal", "hilo-middle"])
        self.assertEqual(pupil["files"], ["new.glassbox-work", "old.glassbox-work"])
        self.assertEqual(pupil["marks"][1]["tries"], 5)

    def test_namesakes_stay_two_and_so_do_two_names_of_one_id(self):
        self.put("1.glassbox-work", hand_in("Ana", work("pet-meal", "11"), pupil="abcdef11"))
        self.put("2.glassbox-work", hand_in("Ana", pupil="abcdef22"))
        self.put("3.glassbox-work", hand_in("Budi", pupil="abcdef22"))
        self.assertEqual([(each["name"], each["label"], each["solved"])
                          for each in self.marked()["pupils"]],
                         [("Ana", "Ana (abcdef1)", ["pet-meal"]), ("Ana", "Ana (abcdef2)", []),
                          ("Budi", "Budi", [])])

    def test_names_are_in_the_order_of_the_language(self):
        for at, name in enumerate(["Zita", "Csaba", "Cuki", "Ábel", "bea", "No 10", "No 9"]):
            self.put(f"{at}.glassbox-work", hand_in(name))
        for code, second in (("en", ["Csaba", "Cuki"]), ("hu", ["Cuki", "Csaba"])):
            self.assertEqual([each["name"] for each in self.marked("--lang", code)["pupils"]],
                             ["Ábel", "bea", *second, "No 9", "No 10", "Zita"])


class Tasks(FolderTest):
    def setUp(self):
        super().setUp()
        self.put("a.glassbox-work", hand_in("A", RIGHT_DOUBLE, sets={"week-1": "Week 1"}))

    def test_a_task_that_the_teacher_lacks_is_not_marked_and_its_set_is_named(self):
        marked = self.marked()
        self.assertEqual(marks_of(marked["pupils"][0]), {"own-double": "not-marked"})
        self.assertIn("Week 1", marked["notes"][0])

    def test_a_set_in_the_folder_gives_its_columns_even_those_untried(self):
        self.put("Week.GLASSBOX-SET", set_of({"id": "hilo-middle"}, {"file": DOUBLE},
                                             {"id": "pet-meal"}))
        self.put("b.glassbox-work", hand_in("B", work("pet-meal", "11"), work("pet-copy", "3")))
        marked = self.marked()
        self.assertEqual([(task["set_title"], task["id"]) for task in marked["tasks"]],
                         [("Week 1", "hilo-middle"), ("Week 1", "own-double"),
                          ("Week 1", "pet-meal"), ("", "pet-copy")])
        self.assertEqual([each["solved"] for each in marked["pupils"]],
                         [["own-double"], ["pet-meal", "pet-copy"]])

    def test_one_id_in_two_sets_is_two_tasks(self):
        self.put("1.glassbox-set", set_of({"file": DOUBLE}))
        self.put("2.glassbox-task", DOUBLE.replace("2 *", "3 *"))
        self.put("b.glassbox-work", hand_in("B", {**RIGHT_DOUBLE, "set": "task-own-double"}))
        self.assertEqual([marks_of(each) for each in self.marked()["pupils"]],
                         [{"own-double": "solved"}, {"own-double": "wrong"}])

    def test_a_teacher_s_copy_of_a_built_in_task_is_not_marked_as_the_built_in_one(self):
        self.put("a.glassbox-work", hand_in("A", work("pet-meal", "12", set="task-pet-meal")))
        self.assertEqual(marks_of(self.marked()["pupils"][0]), {"pet-meal": "not-marked"})

    def test_a_set_that_a_pupil_has_changed_does_not_replace_the_teacher_s(self):
        strict = set_of({"file": DOUBLE.replace("2 *", "3 *")})
        self.put("A/week.glassbox-set", set_of({"file": DOUBLE}))
        self.assertEqual(self.marked()["pupils"][0]["solved"], ["own-double"])

        on_top = self.put("week.glassbox-set", strict)
        marked = self.marked()
        self.assertEqual(marked["pupils"][0]["solved"], [])
        self.assertIn("A/week.glassbox-set", marked["notes"][0])

        on_top.unlink()
        saves = self.home / "glassbox"
        saves.mkdir()
        (saves / "shelf.json").write_text(json.dumps({"version": 1, "tasks": [], "sets": [strict]}))
        for options in ([], ["--data-dir", saves]):
            self.assertEqual(marks_of(self.marked(*options)["pupils"][0]), {"own-double": "wrong"})
        self.assertEqual(os.listdir(saves), ["shelf.json"])


class Folders(FolderTest):
    def test_a_folder_as_a_school_s_server_or_a_stick_leaves_it(self):
        found = ["A_123_assignsubmission_file/A.glassbox-work", "B.GLASSBOX-WORK",
                 "C (1).glassbox-work", "D.glassbox-work.txt", "নমুনা/deep/E.glassbox-work"]
        for name, file in zip("ABCDE", found):
            self.put(file, hand_in(name))
        for stray in ("._B.glassbox-work", "__MACOSX/x.glassbox-work", "notes.txt", "Thumbs.db",
                      "F.zip"):
            self.put(stray, b"\x00\x05\x16\x07")
        self.put(".Trash-1000/files/G.glassbox-work", hand_in("G"))
        self.put("broken.glassbox-set", "{")
        (self.folder / "loop").symlink_to(self.folder)
        os.mkfifo(self.folder / "pipe.glassbox-work")
        marked = self.marked()
        self.assertEqual([each["files"] for each in marked["pupils"]], [[file] for file in found])
        self.assertEqual(marked["unreadable"], ["pipe.glassbox-work", "broken.glassbox-set"])
        self.assertEqual([note.split("”")[0] for note in marked["notes"]], ["“F.zip"])

    def test_one_hand_in_is_marked_alone_with_the_sets_beside_it(self):
        self.put("week.glassbox-set", set_of({"file": DOUBLE}))
        self.put("b.glassbox-work", hand_in("B"))
        done = self.run_class(self.put("a.glassbox-work", hand_in("A", RIGHT_DOUBLE)), "--json")
        self.assertEqual([each["solved"] for each in json.loads(done.stdout)["pupils"]],
                         [["own-double"]])

    def test_refusals_name_their_cause(self):
        for words, cause in (([self.folder / "none"], "There is no folder"),
                             ([self.put("notes.txt", "")], "is not a folder"),
                             ([self.folder, "--json", "--csv"], "only one"),
                             ([self.folder, "--data-dir", self.folder / "none"], "--data-dir")):
            done = self.run_class(*words)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)
        self.assertIn("no hand-ins", self.printed())


class Outputs(FolderTest):
    def setUp(self):
        super().setUp()
        self.put("1.glassbox-work", hand_in(
            "=1+1", work("pet-meal", "11", tries=2), work("pet-copy", "4", tries=1, hints=2)))
        self.put("2.glassbox-work", hand_in('Minta, "B"; \x1b[2J', work("own-x", "1", set="s")))
        self.put("3.glassbox-work", "")

    def test_the_csv_has_the_region_s_separator_and_no_formula(self):
        text = self.printed("--csv")
        self.assertTrue(text.startswith('\ufeffPupil,Solved,"s: own-x",'))
        rows = [["'=1+1", "1", "", "1", "0", "3", "2", "1.glassbox-work"],
                ['Minta, "B"; \x1b[2J', "0", "Not marked", "", "", "0", "0", "2.glassbox-work"]]
        self.assertEqual(list(csv.reader(io.StringIO(text)))[1:], rows)
        hungarian = list(csv.reader(io.StringIO(self.printed("--csv", "--lang", "hu")),
                                    delimiter=";"))
        self.assertEqual((hungarian[0][0], hungarian[1]), ("\ufeffTanuló", rows[0]))
        self.assertIn(",1,,1,0,3,2,", self.printed("--csv", "--lang", "bn"))

    def test_the_table_has_a_line_for_each_pupil_and_names_the_broken_file(self):
        lines = self.printed().splitlines()
        self.assertEqual(lines[1:3], [".+x  1/3  =1+1", '-..  0/3  Minta, "B";  [2J'])
        self.assertIn("3.glassbox-work: The file is damaged or cut short, at line 1.", lines)

    def test_json_is_never_translated(self):
        self.assertEqual(self.marked("--lang", "bn")["causes"], self.marked()["causes"])
        self.assertEqual(self.marked("--lang", "hu")["tasks"], self.marked()["tasks"])


if __name__ == "__main__":
    unittest.main()
