"""A virtual X screen whose pixels can be read at once, and whose keys can be pressed."""

import mmap
import os
import subprocess
import tempfile
import time
from pathlib import Path

from Xlib import X, XK, display  # type: ignore[import]
from Xlib.ext import xtest  # type: ignore[import]

SAMPLE_STRIDE = 397  # A prime number of bytes, so that the samples fall all over the screen.


class Screen:
    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory()
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1024x768x24", "-nolisten", "tcp",
             "-nocursor", "-noreset", "-fbdir", self.folder.name],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as told:
            self.name = ":" + told.readline().strip()
        self.connection = display.Display(self.name)
        with (Path(self.folder.name) / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # Out of the way, so that nothing is hovered.
        xtest.fake_input(self.connection, X.MotionNotify, x=1, y=766)
        self.connection.sync()

    def close(self) -> None:
        self.connection.close()
        self.server.terminate()
        self.server.wait()
        self.folder.cleanup()

    def sample(self) -> bytes:
        return self.pixels[::SAMPLE_STRIDE]

    def press(self, key: str) -> None:
        code = self.connection.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.connection, X.KeyPress, code)
        xtest.fake_input(self.connection, X.KeyRelease, code)
        self.connection.flush()

    def watch(self, started: float, seconds: float) -> list[tuple[float, bytes]]:
        """Each new frame, and when it came."""
        frames = [(0.0, self.sample())]
        while (now := time.perf_counter() - started) < seconds:
            if (frame := self.sample()) != frames[-1][1]:
                frames.append((now, frame))
            time.sleep(0.002)
        if len(frames) == 1:
            raise RuntimeError("Nothing was painted.")
        return frames[1:]

    def seconds_to_final_picture(self, started: float, watch_for: float) -> float:
        """Until 98% of the samples are those of the picture on which the screen comes to rest."""
        frames = self.watch(started, watch_for)
        last = frames[-1][1]
        return next(moment for moment, frame in frames
                    if sum(a == b for a, b in zip(frame, last)) >= 0.98 * len(last))

    def seconds_to_first_picture(self, started: float, watch_for: float) -> float:
        """Until the screen first holds a picture of many colours, and not a blank window."""
        return next(moment for moment, frame in self.watch(started, watch_for)
                    if len(set(frame)) > 100)

    def seconds_to_change(self, key: str) -> float:
        before = self.pixels[:]
        started = time.perf_counter()
        self.press(key)
        # startswith compares in place, where a slice would copy the screen each time round.
        while before.startswith(self.pixels):
            if time.perf_counter() - started > 2:
                raise RuntimeError(f"The key {key} changed nothing.")
        return time.perf_counter() - started

    def minimize_active_window(self) -> None:
        subprocess.run(["xdotool", "getactivewindow", "windowminimize"], check=True,
                       env={**os.environ, "DISPLAY": self.name})
