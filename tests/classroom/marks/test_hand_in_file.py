"""The loader of `.glassbox-work` files, as `glassbox class` uses it."""

import json
import unittest
from pathlib import Path

from hand_ins import FolderTest, hand_in, marks_of, work

# Made by `glassbox hand-in`. It must open in every later release.
FIXTURE = Path(__file__).parent / "fixtures/minta.v1.glassbox-work"
MOST_BYTES = 8 * 1024 * 1024


class HandInFile(FolderTest):
    def test_version_1_opens_whole(self):
        self.put("a.glassbox-work", FIXTURE.read_bytes())
        [pupil] = self.marked()["pupils"]
        self.assertEqual(pupil["name"], "নমুনা Minta")
        self.assertEqual(marks_of(pupil), {"pet-meal": "solved", "pet-eighty": "wrong",
                                           "hilo-middle": "solved"})
        self.assertEqual([(mark["tries"], mark["hints"]) for mark in pupil["marks"]],
                         [(1, 0), (3, 2), (2, 1)])

    def test_one_that_an_editor_has_saved_again_is_the_same(self):
        text = FIXTURE.read_text("utf-8")
        fields = json.loads(text)
        self.put("a.glassbox-work", text)
        expected = self.marked()
        for name, again in {
            "mark and CRLF": text.replace("\n", "\r\n").encode("utf-8-sig"),
            "UTF-16": text.encode("utf-16"),
            "UTF-16, big end first": ("\ufeff" + text).encode("utf-16-be"),
            "one line of escapes": json.dumps(fields),
            "tabs and blank lines": "\n" + json.dumps(fields, indent="\t") + "\n\n",
            "a field of its own": {**dict(reversed(fields.items())), "note": "seen"},
        }.items():
            with self.subTest(name):
                self.put("a.glassbox-work", again)
                self.assertEqual(self.marked(), expected)

    def test_each_broken_file_is_named_with_its_cause_and_the_rest_are_marked(self):
        good = json.dumps(hand_in("A", work("pet-meal", "11")))
        broken = {
            "empty": ("", "cut short"),
            "cut": (good[:-20], "cut short"),
            "deep": ("[" * 100_000, "damaged"),
            "newer": (hand_in("B", version=2), "newer Glassbox"),
            "no-version": (hand_in("B", version="1"), "“version”"),
            "a-set": (hand_in("B", format="glassbox-set"), "not a file of the kind"),
            "code-page": (good.replace('"A"', '"Réka"').encode("cp1250"), "UTF-8"),
            "large": (good.ljust(MOST_BYTES + 1), "at most 8 MiB"),
            "no-name": (hand_in(" "), "“name”"),
            "long-name": (hand_in("B" * 101), "“name”"),
            "no-time": (hand_in("B", made="Monday"), "“made”"),
            "tries": (hand_in("B", work("pet-meal", tries=-1)), "“tries”"),
            "notation": (hand_in("B", work("pet-meal", "1", notation="cobol")), "“notation”"),
            "answers": (hand_in("B", work("pet-meal", *"123456789")), "“answers”"),
        }
        for name, (content, _) in broken.items():
            self.put(f"{name}.glassbox-work", content)
        self.put("largest.glassbox-work", good.ljust(MOST_BYTES))
        marked = self.marked()
        self.assertEqual([each["solved"] for each in marked["pupils"]], [["pet-meal"]])
        self.assertCountEqual(marked["unreadable"], [f"{name}.glassbox-work" for name in broken])
        for name, (_, cause) in broken.items():
            self.assertIn(cause, marked["causes"][f"{name}.glassbox-work"])

    def test_an_answer_that_is_too_long_costs_only_its_own_mark(self):
        self.put("a.glassbox-work", hand_in(
            "A", work("pet-meal", "11"), work("hilo-middle", "low + " * 100_000)))
        self.assertEqual(marks_of(self.marked()["pupils"][0]),
                         {"pet-meal": "solved", "hilo-middle": "error"})


if __name__ == "__main__":
    unittest.main()
