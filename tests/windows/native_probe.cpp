// Makes the call of Native.h that its first argument names, and prints what came of it.

#include "Native.h"

#include <cstdio>
#include <fstream>
#include <iostream>

using namespace glassbox;

int main(int argc, char **argv)
{
    native::prepareProcess();
    const std::vector<std::string> words = native::commandWords(argc, argv);
    const std::string &job = words.at(0);
    if (job == "words") {
        for (const std::string &word : words) {
            std::cout << word << '\n';
        }
    } else if (job == "copy") {
        std::cout << std::cin.rdbuf();
    } else if (job == "console") {
        std::cout << "console " << native::inputIsWideConsole() << native::errorsGoToTerminal()
                  << std::endl;
        if (native::inputIsWideConsole()) {
            std::cout << "read " << native::readWideConsole();
        }
    } else if (job == "lock") {
        const std::filesystem::path file = std::u8string(words.at(1).begin(), words.at(1).end());
        const auto tell = [&](const char *when) {
            std::cout << when << ' ' << native::isHeld(file).value() << '\n';
        };
        tell("missing");
        std::ofstream writer(file);
        tell("written");
        writer.close();
        tell("stale");
        const std::ifstream reader(file);
        tell("read");
    }
    return 0;
}
