"""A file that is double-clicked, a typed path, and where a portable copy keeps its saves."""

from desktop import PATIENCE, DesktopTest, Window, main, wait_for, xdotool


class Opening(DesktopTest):
    def double_click(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        window = Window([self.folder / name], (), {"XDG_DATA_HOME": str(self.folder)})
        self.addCleanup(window.kill)
        return window

    def test_the_second_goes_to_the_window_that_is_open(self):
        first = self.double_click("প্রথম এক.py", "print(1)\n")
        first.focus()
        first.find("প্রথম এক.py")
        second = self.double_click("második.txt", "OUTPUT 2\n")
        self.assertEqual(second.process.wait(PATIENCE), 0)
        first.find("második.txt")

    def test_a_window_that_was_killed_takes_nothing(self):
        first = self.double_click("one.py", "print(1)\n")
        first.find("one.py")
        first.process.kill()
        first.process.wait()
        second = self.double_click("two.py", "print(2)\n")
        second.find("two.py")
        self.assertEqual(self.double_click("three.py", "print(3)\n").process.wait(PATIENCE), 0)
        second.find("three.py")

    def test_a_folder_whose_path_is_typed_is_opened(self):
        (self.folder / "7B").mkdir()
        window = self.open("--classroom", HOME=str(self.folder))
        window.find("Marks").queryAction().doAction(0)
        window.find("Open a folder of hand-ins").queryAction().doAction(0)
        dialog = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "Open a folder"),
                          "the dialog")
        xdotool("windowfocus", "--sync", dialog.strip())
        xdotool("sleep", 0.5, "type", "--delay", 100, self.folder / "7B")
        window.press("Return")
        window.find("There are no hand-ins")


class Portable(DesktopTest):
    def setUp(self):
        super().setUp()
        self.stick = self.folder / "আমার stick"
        self.stick.mkdir()
        (self.stick / "portable.txt").touch()
        self.home = self.folder / "home"

    def play(self, expected):
        window = Window(["--game", "pet"], (),
                        {"GLASSBOX_FOLDER": str(self.stick), "XDG_DATA_HOME": str(self.home)})
        self.addCleanup(window.kill)
        window.focus()
        window.find(expected)
        window.press("b")
        self.assertEqual(window.quit(), 0)

    def test_saves_go_beside_it(self):
        self.play("Health")
        self.assertTrue((self.stick / "saves/pet.json").exists())
        self.assertFalse((self.home / "glassbox").exists())

    def test_saves_that_cannot_go_there_go_home_with_a_notice(self):
        (self.stick / "saves").touch()  # Permissions would not stop root.
        self.play(f"saved on this computer instead: {self.home}/glassbox")
        self.assertTrue((self.home / "glassbox/pet.json").exists())


if __name__ == "__main__":
    main()
