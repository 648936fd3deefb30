#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// The calls to the system that Qt does not make for us. They are free of Qt, so that
/// `scripts/try-windows` can run Windows's under Wine. All text is UTF-8.
namespace glassbox::native {

/// Comes first in `main`. The standard streams then carry UTF-8 as it is, and a write beyond
/// `ulimit -f` fails as on a full disk, where it would end the program.
void prepareProcess();

/// The arguments after the program's name.
std::vector<std::string> commandWords(int argc, char **argv);

bool errorsGoToTerminal();

/// Shows the text in a box, if the program has no standard error to say it on.
void showIfUnheard(const std::string &text);

/// Whether standard input is Windows's console, whose bytes lose all but ASCII.
bool inputIsWideConsole();

/// The next line typed there, or a part of a long one. Empty at the end of the input.
std::string readWideConsole();

/// Marks a file that is open for writing as held, until it is closed or the program ends.
void holdWhileOpen(int descriptor);

/// Nothing on a disk that has no locking.
std::optional<bool> isHeld(const std::filesystem::path &file);

} // namespace glassbox::native
