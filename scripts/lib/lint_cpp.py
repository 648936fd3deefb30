"""Runs clang-tidy on every C++ file of the project: lint_cpp.py BUILD_DIR.

It reads each layer as the one unit that the build makes of it. File by file, most of the time
would go on Qt's headers.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def sources_in(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    return {Path(name) for name in re.findall(r'#include "(.+)"', unit.read_text())}


def tidy(build: Path, unit: Path) -> bool:
    done = subprocess.run(
        ["clang-tidy-16", "--quiet", f"-p={build}", f"--config-file={ROOT}/.clang-tidy",
         f"--header-filter=^{ROOT}/(src|tests)/", "--extra-arg=-w", "--extra-arg=-Wno-error",
         str(unit)],
        capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(build: Path) -> bool:
    ours = {path for top in ("src", "tests") for path in (ROOT / top).rglob("*.cpp")}
    commands = json.loads((build / "compile_commands.json").read_text())
    compiled = {Path(command["file"]) for command in commands}
    units = {unit: sources_in(unit) & ours for unit in compiled if sources_in(unit) & ours}

    missed = ours.difference(*units.values())
    for path in sorted(missed):
        print(f"{path}: not part of the build, so not checked")

    largest_first = sorted(units, key=lambda unit: -sum(p.stat().st_size for p in units[unit]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: tidy(build, unit), largest_first))
    return all(passed) and not missed


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else 1)
