"""A portable copy draws with the fonts beside it, on a system that has none."""

import shutil
import tempfile
import unittest
from pathlib import Path

from program import run

NOTO = Path("/usr/share/fonts/truetype/noto")


class CarriedFontsTest(unittest.TestCase):
    def test_a_chart_takes_the_carried_fonts_and_settings(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fonts = folder / "fonts"

            def fonts_in_a_chart():
                done = run("chart", "-", "--output", folder / "a.pdf", stdin='PRINT "রিমা"',
                           GLASSBOX_FOLDER=name)
                self.assertEqual(done.returncode, 0, done.stderr)
                pdf = (folder / "a.pdf").read_bytes()
                return b"NotoSans-Regular" in pdf, b"NotoSansBengali-Regular" in pdf

            self.assertEqual(fonts_in_a_chart(), (True, True))
            fonts.mkdir()
            (fonts / "fonts.conf").write_text("<fontconfig/>")  # It hides the system's.
            (fonts / "broken.ttf").write_text("no font")
            shutil.copy(NOTO / "NotoSans-Regular.ttf", fonts)
            self.assertEqual(fonts_in_a_chart(), (True, False))
            shutil.copy(NOTO / "NotoSansBengali-Regular.ttf", fonts)
            self.assertEqual(fonts_in_a_chart(), (True, True))


if __name__ == "__main__":
    unittest.main()
