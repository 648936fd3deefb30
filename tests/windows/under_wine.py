"""What can be run of Glassbox for Windows with no Qt. scripts/windows/try-wine runs it."""

import os
import pty
import re
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

import generate_pseudocode
from program import PROGRAM, SOURCE, environment, run
from test_convert import C_DRAWS, samples

MINGW = "x86_64-w64-mingw32-"
FOLDER = tempfile.TemporaryDirectory()
WORK = Path(FOLDER.name)
WINE = environment(WINEPREFIX=str(WORK / "wine"), WINEDEBUG="-all",
                   WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")


def output(*words, typed=b""):
    return subprocess.run(words, input=typed, stdout=subprocess.PIPE, env=WINE, cwd=WORK,
                          check=True, timeout=600).stdout


def build_cpp(name, folders, *sources):
    output(MINGW + "g++-posix", "-std=c++20", "-O2", "-Wall", "-Werror", "-static", "-o", name,
           "-idirafter", "/usr/include", *(f"-I{folder}" for folder in folders), *sources)
    return name


def build_c(compiler, name, code, *more):
    output(compiler, "-Wall", "-Werror", "-o", name, *more, "-x", "c", "-", "-lm",
           typed=code.encode())
    return WORK / name


def setUpModule():
    """Starts a Wine of its own once, with no pipe that its services would keep open."""
    (WORK / "wine").mkdir()
    unittest.addModuleCleanup(FOLDER.cleanup)
    unittest.addModuleCleanup(output, "wineserver", "--kill")
    for words in ["wineserver", "--persistent"], ["wineboot", "--init"]:
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=WINE,
                       check=True, timeout=600)


class RulesTest(unittest.TestCase):
    def test_seeds_give_what_they_give_on_linux(self):
        folders = [SOURCE / "src/core", *SOURCE.glob("src/games/*/rules")]
        unit = WORK / "rules.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for folder in folders
                                for source in folder.glob("*.cpp")))
        program = build_cpp("rules.exe", folders, unit, SOURCE / "tests/windows/print_rules.cpp")
        on_linux = output(Path(PROGRAM).parent / "tests/print_rules").splitlines()
        self.assertGreater(len(on_linux), 2000)
        self.assertEqual(output("wine", program).splitlines(), on_linux)


class PrintedCTest(unittest.TestCase):
    def compare(self, code, typed):
        """The two systems' rand() differ, so both get the same stand-in."""
        code += "\n" + C_DRAWS
        typed = re.sub(r"\d", lambda digit: str(int(digit[0])), typed)
        on_linux = output(build_c("gcc", "c", code, "-Drand=draw"), typed=typed.encode())
        program = build_c(MINGW + "gcc-posix", "c.exe", code, "-Drand=draw")
        on_windows = output("wine", program, typed=typed.replace("\n", "\r\n").encode())
        self.assertEqual(on_windows.replace(b"\r\n", b"\n"), on_linux)
        return on_linux

    def test_the_games(self):
        for words, typed in [(["pet"], "\n".join("." * 20 + "fbtps" + "." * 200) + "\n"),
                             (["hilo", "--algorithm", "play"], "50\n20\n1\n"),
                             (["hilo", "--algorithm", "auto"], "7\n"),
                             (["hilo", "--algorithm", "halving"], "7\n"), (["annalyn"], "")]:
            for language in "en", "id", "bn", "hu":
                with self.subTest(words=words, language=language):
                    code = run(words[0], "code", "--as", "c", "--lang", language, *words[1:])
                    self.assertTrue(self.compare(code.stdout, typed))

    def test_converted_programs(self):
        generated = [(seed, *generate_pseudocode.program(seed)) for seed in range(20)]
        count = 0
        for name, text, typed in [*(each for each in samples() if len(each[1]) > 200), *generated]:
            code = run("convert", "-", "--to", "c", stdin=text)
            if code.returncode == 0:
                count += 1
                with self.subTest(name):
                    self.compare(code.stdout, typed)
        print(count, "programs ... ", end="", flush=True)
        self.assertGreater(count, len(generated))

    def test_the_first_secret_changes_from_second_to_second(self):
        def near_their_last(seeding):
            code = f"""#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
                int main(void) {{ for (time_t now = 1800000000; now <= 1800001000; ++now) {{
                    {seeding.replace("time(NULL)", "now")} printf("%d ", rand() % 100); }} }}"""
            firsts = output("wine", build_c(MINGW + "gcc-posix", "first.exe", code)).split()
            return sum((int(b) - int(a) + 5) % 100 <= 10 for a, b in zip(firsts, firsts[1:]))

        printed = re.search(r"srand.*?;", run("hilo", "code", "--as", "c").stdout)[0]
        self.assertEqual(near_their_last("srand(time(NULL));"), 1000)
        self.assertLess(near_their_last(printed), 150)  # Chance alone gives 110.


class NativeTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        system = SOURCE / "src/system"
        cls.probe = build_cpp("probe.com", [system], system / "NativeWindows.cpp",
                              SOURCE / "tests/windows/native_probe.cpp")

    def test_arguments_keep_their_letters(self):
        words = ["words", "আমার খাতা.txt", "árvíztűrő", 'a "b" \\', "", "*", "🙂"]
        self.assertEqual(output("wine", self.probe, *words).decode(), "\n".join(words) + "\n")

    def test_pipes_keep_their_bytes(self):
        given = bytes(range(256)) + "চ\r\n".encode("utf-16") + b"\r\n"
        self.assertEqual(output("wine", self.probe, "copy", typed=given), given)

    def test_only_a_writer_holds_a_lock(self):
        self.assertEqual(output("wine", self.probe, "lock", "তালা ő.lock"),
                         b"missing 0\nwritten 1\nstale 0\nread 0\n")

    def test_a_pipe_is_no_console(self):
        done = subprocess.run(["wine", self.probe, "console"], input=b"", capture_output=True,
                              env=WINE, cwd=WORK, check=True, timeout=60)
        self.assertEqual(done.stdout, b"console 00\n")

    def test_a_console_takes_and_shows_bengali(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        child = subprocess.Popen(["wine", self.probe, "console"], stdin=theirs, stdout=theirs,
                                 stderr=theirs, env=WINE, cwd=WORK, start_new_session=True)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)

        def expect(text):
            shown = b""
            # The console draws a space by moving its cursor.
            while text not in re.sub(r"\x1b\[[?\d;]*\w|\s", "", shown.decode(errors="ignore")):
                self.assertTrue(select.select([ours], [], [], 30)[0], shown)
                shown += os.read(ours, 4096)

        expect("console11")
        os.write(ours, "৫০ő\r".encode())
        expect("read৫০ő")


if __name__ == "__main__":
    unittest.main()
