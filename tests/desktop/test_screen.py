"""The window on a small screen, at the scales that desktops offer."""

import subprocess
import time

from desktop import PATIENCE, DesktopTest, main, screen_rows, wait_for, xdotool

BLACK = bytes(3)


def picture_at_rest():
    def unchanged():
        before = screen_rows()
        time.sleep(0.7)
        return before if before == screen_rows() else None

    return wait_for(unchanged, "the motion to end")


class Screen(DesktopTest):
    def test_the_window_fills_a_small_screen_at_every_scale(self):
        for scale in ("1", "1.25", "1.5", "2"):
            window = self.open(QT_SCALE_FACTOR=scale)
            size = window.geometry()
            self.assertIn(size["width"], (1024, 1025), scale)
            self.assertEqual(size["height"], 768, scale)
            self.assertEqual(window.quit(), 0)

    def test_a_fractional_scale_leaves_no_stray_line_and_no_black_edge(self):
        xdotool("mousemove", 500, 5)
        for scale in ("1.1", "1.25", "1.5"):
            with self.subTest(scale):
                window = self.open("--game", "hilo", "--seed", "8", QT_SCALE_FACTOR=scale)
                window.find("Your guess")
                window.press("5", "0", "Return")
                window.find("Try 2")
                moved = picture_at_rest()
                window.press("F1")
                wait_for(lambda: screen_rows() != moved, "the help")
                window.press("F1")
                window.find("Try 2")
                fresh = picture_at_rest()
                self.assertEqual(window.quit(), 0)
                self.assertEqual([y for y, row in enumerate(moved) if row != fresh[y]], [])
                edge = [row[400:403] for row in moved[-3:]]
                edge += [moved[400][x:x + 3] for x in (-12, -8, -4)]
                self.assertNotIn(BLACK, edge)

    def test_the_window_still_fits_once_it_is_not_maximized(self):
        manager = subprocess.Popen(["openbox", "--sm-disable"], stderr=subprocess.DEVNULL)
        self.addCleanup(manager.wait, PATIENCE)
        self.addCleanup(manager.terminate)
        wait_for(lambda: xdotool("get_num_desktops"), "the window manager")
        window = self.open()
        window.find("Virtual Pet")
        xdotool("mousemove", 300, 8, "click", "--repeat", 2, "--delay", 50, 1)  # The title bar.
        wait_for(lambda: window.geometry()["width"] < 1024, "a smaller window")
        box = window.accessibles()[0].queryComponent().getExtents(0)
        self.assertLessEqual(box.x + box.width, 1024)
        self.assertLessEqual(box.y + box.height, 768)
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.open("-geometry", "700x500").geometry()["width"], 700)

    def test_the_menus_keys_work_on_the_projector_which_hides_them(self):
        window = self.open("--workshop", "--projector")
        window.find("Projector off")
        self.assertNotIn("View", [node.name for node in window.accessibles()])
        self.assertEqual([window.geometry()[side] for side in ("width", "height")], [1024, 768])
        window.press("ctrl+1", "F3")
        window.find("Hunger: 0")
        window.press("F6")
        window.find("Settings")

    def test_about_fits_with_large_text(self):
        window = self.open()
        window.find("Virtual Pet")
        window.press(*4 * ["ctrl+equal"], "alt+h", "Up", "Return")
        box = window.find("Close").queryComponent().getExtents(0)
        self.assertLessEqual(box.y + box.height, 768)

    def test_a_desktop_can_restore_its_session(self):
        window = self.open("-session", "10d5e2_1700000000_42", "-name", "glassbox", "--game", "pet")
        window.find("Health: 100")


if __name__ == "__main__":
    main()
