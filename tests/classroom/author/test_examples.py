"""The ten examples: each takes a right answer in another notation, and finds a typical mistake."""

import json
import unittest

from program import SOURCE, run

C = "#include <stdio.h>\nint main(void) {\nint n, a, b;\n%s\nreturn 0;\n}"

# The notation, a right answer, a change that makes it wrong, and the smallest case that shows it.
ANSWERS = {
    "even-or-odd": ("python", "n = int(input('Even or odd? '))\n"
                    "print(n, 'páratlan' if n % 2 else 'páros')", ("% 2", "// 2"), [1]),
    "largest": ("c", C % 'printf("3 numbers: "); scanf("%d %d %d", &n, &a, &b);\n'
                'printf("Max of 3 = %d\\n", n >= a && n >= b ? n : a >= b ? a : b);',
                ("n >= a && n >= b", "n >= a"), [-20, -20, -19]),
    "leap-year": ("python", "y = int(input())\n"
                  "print('Yes.' if y % 4 == 0 and (y % 100 or y % 400 == 0) else 'No.')",
                  (" and (y % 100 or y % 400 == 0)", ""), [1700]),
    "sum-to-n": ("python", "n = int(input())\nprint('1 to', n, 'makes', n * (n + 1) / 2)",
                 ("n + 1", "n - 1"), [1]),
    "times-table": ("c", C % 'scanf("%d", &n); for (a = 1; a <= 10; a++) printf("%4d\\n", a * n);',
                    ("<=", "<"), [1]),
    "factorial": ("c", C % 'scanf("%d", &n); a = 1; for (b = n; b > 1; b--) a *= b;\n'
                  'printf("%d! = %d", n, a);', ("a = 1; for (b = n;", "a = n; for (b = n - 1;"),
                  [0]),
    "fizzbuzz": ("python", "for i in range(1, int(input('n: ')) + 1):\n"
                 "    print('fizz ' * (i % 3 == 0) + 'buzz' * (i % 5 == 0) or i)",
                 (" + 'buzz'", " or 'buzz'"), [15]),
    "digit-sum": ("python", "print(sum(int(digit) for digit in input()))",
                  ("input()", "input()[-3:]"), [1000]),
    "prime": ("python", "n = int(input())\n"
              "print('হ্যাঁ' if n > 1 and all(n % i for i in range(2, n)) else 'না')",
              ("n > 1 and ", ""), [1]),
    "gcd": ("c", C % 'scanf("%d%d", &a, &b); for (n = a; a % n || b % n; n--) {}\n'
            'printf("gcd(%d, %d) = %d\\n", a, b, n);', ("||", "&&"), [2, 1])}


def check(name, notation, answer):
    done = run("check", "example-" + name, "-", "--json", "--notation", notation, stdin=answer)
    return json.loads(done.stdout or json.dumps({"verdict": done.stderr}))


class Examples(unittest.TestCase):
    def test_each_has_answers_here_and_none_is_on_the_path(self):
        files = (SOURCE / "resources/examples").iterdir()
        self.assertEqual({path.stem for path in files}, {"example-" + name for name in ANSWERS})
        self.assertNotIn("example-", run("tasks").stdout)

    def test_a_right_answer_passes_and_a_typical_mistake_does_not(self):
        for name, (notation, answer, change, inputs) in ANSWERS.items():
            with self.subTest(name):
                self.assertEqual(check(name, notation, answer)["verdict"], "right")
                wrong = check(name, notation, answer.replace(*change))
                self.assertEqual(wrong["counterexample"]["inputs"], inputs)


if __name__ == "__main__":
    unittest.main()
