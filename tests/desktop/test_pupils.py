"""Pupils who share one folder: in two windows, and on a stick that is pulled or read-only."""

import os

from desktop import DesktopTest, main, wait_for


class Pupils(DesktopTest):
    def buy_a_potion(self, name):
        window = self.open("--game", "pet", "--pupil", name)
        window.find("Potions: 0")
        window.press("b", "space")
        window.find("Potions: 1")
        return window

    def test_two_windows_have_two_pupils(self):
        anna = self.buy_a_potion("Anna")
        rafi = self.buy_a_potion("../রাফি")
        self.assertEqual(rafi.quit(), 0)
        anna.focus()
        self.assertEqual(anna.quit(), 0)
        self.assertEqual(len(list(self.folder.rglob("pet.json"))), 2)
        self.assertEqual(list(self.folder.rglob("glassbox-kept-*")), [])
        self.open("--game", "pet", "--pupil", "../রাফি").find("Potions: 1")

    def test_unsaved_work_holds_up_a_change_of_pupil(self):
        self.assertEqual(self.buy_a_potion("Anna").quit(), 0)
        window = self.buy_a_potion("Budi")
        window.press("ctrl+p")
        window.find("Anna")
        window.press("Escape", "ctrl+1")
        window.find("Potions: 1")
        self.saves.rename(self.folder / "stick")
        window.press("b")
        window.find("not saved yet")
        window.press("ctrl+p")
        window.find("First pupil").queryAction().doAction(0)
        window.find("Go on without saving")
        (self.folder / "stick").rename(self.saves)
        window.find("no longer here")
        window.find("Anna").queryAction().doAction(0)
        wait_for((self.saves / "glassbox.lock").exists, "Anna's saves")
        self.open("--game", "pet", "--pupil", "Budi").find("Potions: 2")

    def test_a_read_only_stick_takes_no_new_pupil(self):
        self.saves.mkdir(0o555)
        # Root would write there anyway, unless it gives that power up.
        prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        window = self.open("--game", "pet", "--pupil", "Anna", prefix=prefix)
        window.find("No pupil can be added")
        window.find("First pupil").queryAction().doAction(0)
        window.find("Potions: 0")


if __name__ == "__main__":
    main()
