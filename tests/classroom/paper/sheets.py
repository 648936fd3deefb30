"""Makes worksheets with the built program, and reads them back with Poppler's tools."""

import html
import re
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from program import run


def poppler(*words):
    return subprocess.run([str(word) for word in words], capture_output=True, check=True).stdout


@dataclass(frozen=True)
class Word:
    left: float
    top: float
    right: float
    bottom: float
    text: str


def pages_of(pdf):
    """Each page's text, in the order in which it was painted."""
    return poppler("pdftotext", "-raw", pdf, "-").decode().split("\f")[:-1]


def words_of(pdf):
    """Each page's words, with their places in points."""
    word = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [[Word(*map(float, found[:4]), html.unescape(found[4]))
             for found in re.findall(word, page)]
            for page in poppler("pdftotext", "-bbox", pdf, "-").decode().split("<page ")[1:]]


class SheetTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.sheet = self.folder / "sheet.pdf"
        self.key = self.folder / "key.pdf"

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def attempt(self, source, *options, seed=1):
        return run("worksheet", source, "--seed", seed, "--output", self.sheet, "--key", self.key,
                   *options)

    def make(self, source, *options, seed=1):
        """Gives the pages of the key."""
        done = self.attempt(source, *options, seed=seed)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return pages_of(self.key)
