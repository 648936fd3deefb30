"""`glassbox hilo check` and `glassbox hilo auto --strategy`."""

import csv
import json
import unittest
from pathlib import Path

from program import run

FIXTURES = Path(__file__).parent / "fixtures"
STATUS = {"finds-all": 0, "fault": 1, "refused": 2}


def check(answer, *words):
    return json.loads(run("hilo", "check", answer, "--json", *words).stdout)


class Check(unittest.TestCase):
    def test_every_listed_answer_gets_its_verdict(self):
        with open(FIXTURES / "answers.tsv", encoding="utf-8") as file:
            cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case["answer"]):
                done = run("hilo", "check", case["answer"], "--max", case["max"], "--json")
                self.assertEqual(done.returncode, STATUS[case["verdict"]])
                if case["verdict"] == "refused":
                    self.assertEqual(done.stdout, "")
                    self.assertTrue(done.stderr)
                    continue
                report = json.loads(done.stdout)
                figures = [str(report["worst"] or "-"),
                           f"{report['mean']:.6f}" if report["mean"] else "-"]
                self.assertEqual([report["verdict"], *figures, report["exact"]],
                                 [case["verdict"], case["worst"], case["mean"], True])

    def test_the_known_values(self):
        for answer, worst, mean in (("(low + high) / 2", 7, "5.800000"), ("low", 100, "50.500000"),
                                    ("random(low, high)", 100, "7.478503")):
            text = run("hilo", "check", answer).stdout
            self.assertIn(f"Worst case: {worst} (best possible 7, distance {worst - 7}).", text)
            self.assertIn(f"Mean: {mean} (best possible 5.800000", text)

    def test_a_fault_names_its_secret_and_has_no_figures(self):
        report = check("high / 2")
        self.assertEqual((report["worst"], report["mean"], report["secret"], report["fault"]),
                         (None, None, 51, {"low": 51, "high": 100, "guess": 50}))

    def test_estimates_say_so_and_repeat(self):
        slow = "min(high, low + random(0, 1))"
        report = check(slow, "--max", 3000)
        self.assertFalse(report["exact"])
        self.assertAlmostEqual(report["mean"], 1001, delta=5)
        text = run("hilo", "check", slow, "--max", 3000).stdout
        self.assertIn("seeded trials", text)
        self.assertIn(f"{report['mean']:,.6f}", text)

    def test_past_ten_million_draws_the_figures_are_estimates(self):
        report = check("random(1, 10000001) > 0 ? low : high", "--max", 2)
        self.assertEqual((report["exact"], report["worst"]), (False, 2))

    def test_a_path_with_no_result_is_an_error_with_its_case(self):
        done = run("hilo", "check", "if low < high then low")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("100", done.stderr)

    def test_an_answer_can_come_from_standard_input(self):
        answer = "def guess(lo, hi):\r\n    return (lo + hi) // 2\r\n".encode("utf-16")
        done = run("hilo", "check", "--file", "-", "--json", stdin=answer)
        self.assertEqual(json.loads(done.stdout)["worst"], 7)


class AutoWithStrategy(unittest.TestCase):
    def test_the_sample_runs_are_printed_line_for_line(self):
        samples = (("sample-win.txt", 85, 10, [67, 97, 70, 74, 89, 88, 84, 86, 85]),
                   ("sample-give-up.txt", 11, 5, [29, 15, 13, 4, 9]))
        for name, secret, tries, guesses in samples:
            first_possible = "".join(f"if low <= {guess} and {guess} <= high then {guess}\n"
                                     for guess in guesses) + "low"
            done = run("hilo", "auto", "--secret", secret, "--max-tries", tries, "--file", "-",
                       stdin=first_possible)
            self.assertEqual(done.stdout, (FIXTURES / name).read_text())

    def test_random_plays_the_game_of_the_seed(self):
        done = run("hilo", "auto", "--max-tries", 10, "--seed", 7,
                   "--strategy", "random(low, high)")
        self.assertEqual(done.stdout, (FIXTURES / "seed-7.txt").read_text())

    def test_a_fault_exits_with_1_and_a_failure_with_2(self):
        for strategy, status in (("high / 2", 1), ("low / 0", 2), ("lwo", 2), ("", 2)):
            done = run("hilo", "auto", "--max-tries", 9, "--secret", 99, "--strategy", strategy)
            self.assertEqual(done.returncode, status, strategy)
            self.assertTrue(done.stderr)


if __name__ == "__main__":
    unittest.main()
