#pragma once

#include "Launch.h"

#include <variant>

namespace glassbox {

/// Does all that needs no display: help, the version, a console command, or an error.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    using Outcome = std::variant<ExitStatus, Launch>;

    /// Gives a Launch if the words ask for the window.
    static Outcome run(const QStringList &words);

    /// What to say when the window cannot be opened.
    static QString noDisplayMessage();

private:
    static Result<Outcome> dispatch(QStringList words, Console &console);
    static Result<ExitStatus> runCommand(const Game &game, QStringList words, Console &console);
};

} // namespace glassbox
