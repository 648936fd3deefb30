#pragma once

#include "Command.h"
#include "Strategy.h"

namespace glassbox::hilo {

/// `glassbox hilo …`
class HiLoCommands {
    Q_DECLARE_TR_FUNCTIONS(HiLoCommands)

public:
    static QList<Command> all();

    /// `--max`, which the window takes too.
    static Option topOption();
    static Result<Number> readTop(const Arguments &arguments);

private:
    static Result<Setup> readSetup(const Arguments &arguments);
    static Result<Strategy> readStrategy(const Arguments &arguments, Console &console);
    static Result<ExitStatus> check(const Arguments &arguments, Console &console);
    static Result<ExitStatus> play(const Arguments &arguments, Console &console);
    static Result<ExitStatus> playBoth(const Arguments &arguments, Console &console);
};

} // namespace glassbox::hilo
