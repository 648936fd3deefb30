"""Runs the built program, which CTest names in GLASSBOX, with no display."""

import os
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GLASSBOX", str(SOURCE / "build" / "glassbox"))


def environment(**extra):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "LC_ALL": "C.UTF-8", **extra}


def run(*words, stdin="", **variables):
    """Gives the finished process, with stdout and stderr as text. `stdin` is text or bytes."""
    given = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([PROGRAM, *map(str, words)], input=given, capture_output=True,
                          env=environment(**variables), timeout=300)
    return subprocess.CompletedProcess(
        done.args, done.returncode, done.stdout.decode(), done.stderr.decode())
