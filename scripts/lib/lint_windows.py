"""Compiles every source of the program for Windows: lint_windows.py BUILD_DIR [PART_OF_A_PATH].

MinGW reads the Linux build's own units, with Debian's Qt headers, and makes no code. It is GCC,
so what GCC alone accepts is looked for in the text.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lint_cpp import ROOT

# /usr/include comes last, for the header-only libraries. Glibc's headers do not compile from there.
COMPILER = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-idirafter", "/usr/include", "-Werror",
            "-Winvalid-pch", "-DUNICODE", "-D_UNICODE", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN"]
FLAG = re.compile(r"(?<= )(?:-isystem \S+|-[IDW]\S+)")
SHARED_HEADERS = """algorithm array cmath functional map memory optional ranges set span string
    unordered_map variant vector tl/expected.hpp QAbstractListModel QCoreApplication QDir QHash
    QJsonArray QJsonObject QLocale QRegularExpression QSet QStringList QTextStream QTimer
    QVariant""".split()
QUICK_HEADERS = "QGuiApplication QPainter QPainterPath QQmlEngine QQuickItem".split()

TEXT_OR_COMMENT = re.compile(
    r"""R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"|(?<![0-9])'(?:\\.[^']*|[^'\\])'|//[^\n]*|/\*.*?\*/""",
    re.DOTALL)
LONGEST_LITERAL = 16_380
NOT_FOR_MSVC = {
    r"\b(__builtin_\w+|__int128|__attribute__|__PRETTY_FUNCTION__|ssize_t|M_PI)\b": "is GCC's own",
    r"(?<!long )\blong\b(?! long)": "has 32 bits on Windows",
    r"auto \*(const )?\w+ =\s+std::(ranges::)?(find|\w+_element|\w+_bound|begin|end|next|prev)":
        "is an iterator, which is no pointer in MSVC",
}
NOT_OUTSIDE_SYSTEM = {
    r"#include <(unistd|fcntl|dirent|strings|pthread|io|windows|sys/\w+)\.h>"
    r"|\b(Q_OS_\w+|_WIN32)\b": "belongs in src/system",
}


def faults_in_text(source: Path) -> Iterator[str]:
    text = source.read_text("utf-8")
    if any(len(found[0].encode()) > LONGEST_LITERAL for found in TEXT_OR_COMMENT.finditer(text)):
        yield f"{source}: a string is too long for MSVC"
    code = TEXT_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    rules = NOT_FOR_MSVC | ({} if source.parent == ROOT / "src/system" else NOT_OUTSIDE_SYSTEM)
    for pattern, why in rules.items():
        for found in re.finditer(pattern, code):
            line = code.count("\n", 0, found.start()) + 1
            yield f"{source}:{line}: “{found[0]}” {why}"


def units_of(build: Path) -> dict[Path, tuple[list[Path], list[str]]]:
    """Each file that the build compiles for the program, with its sources in src and its flags."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        included = re.findall(r'#include "(.+)"', unit.read_text()) if "Unity" in unit.parts else []
        sources = [path for path in map(Path, included or [unit])
                   if path.is_relative_to(ROOT / "src")]
        if sources and Path(shlex.split(entry["command"].split(" -o ")[1])[0]).parts[0] == "src":
            units[unit] = sources, FLAG.findall(entry["command"])
    return units


def compiles(*words: str | Path) -> bool:
    done = subprocess.run([*COMPILER, *words], capture_output=True, text=True, check=False)
    print(done.stderr, end="", flush=True)
    return done.returncode == 0


def main(build: Path, only: str = "") -> bool:
    units = units_of(build)
    compiled = {source for sources, _ in units.values() for source in sources}
    faults: list[str] = []
    for source in sorted([*ROOT.glob("src/**/*.cpp"), *ROOT.glob("src/**/*.h")]):
        faults += faults_in_text(source)
        if source.suffix == ".cpp" and source not in compiled:
            faults.append(f"{source}: not part of the build, so it cannot be checked")
    for fault in faults:
        print(fault)

    # One set of flags for all, so that all can share the precompiled headers.
    every_flag = dict.fromkeys(flag for _, flags in units.values() for flag in flags)
    common = shlex.split(" ".join(flag for flag in every_flag if not flag.startswith("-I")))
    core, quick = build / "windows-core.h", build / "windows-quick.h"
    for header, names in (core, SHARED_HEADERS), (quick, SHARED_HEADERS + QUICK_HEADERS):
        header.write_text("".join(f"#include <{name}>\n" for name in names))

    def precompile(header: Path) -> bool:
        return compiles(*common, "-x", "c++-header", header)

    def check(unit: Path) -> bool:
        flags = units[unit][1]
        folders = shlex.split(" ".join(flag for flag in flags if flag.startswith("-I")))
        header = quick if "-DQT_GUI_LIB" in flags else core
        return compiles(*common, *folders, "-include", header, "-fsyntax-only", unit)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        chosen = [unit for unit in units if only in str(unit)]
        return (all(pool.map(precompile, [quick, core])) and all(list(pool.map(check, chosen)))
                and not faults)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve(), *sys.argv[2:]) else 1)
