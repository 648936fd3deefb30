#include "Native.h"

#ifndef _WIN32

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace glassbox::native {

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> commandWords(int argc, char **argv)
{
    return {argv + 1, argv + argc};
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void showIfUnheard(const std::string & /*text*/) {}

bool inputIsWideConsole()
{
    return false;
}

std::string readWideConsole()
{
    return {};
}

void holdWhileOpen(int descriptor)
{
    flock(descriptor, LOCK_EX | LOCK_NB);
}

std::optional<bool> isHeld(const std::filesystem::path &file)
{
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const int error = flock(descriptor, LOCK_SH | LOCK_NB) == 0 ? 0 : errno;
    close(descriptor);
    return error == 0 || error == EWOULDBLOCK ? std::optional(error != 0) : std::nullopt;
}

} // namespace glassbox::native

#endif
