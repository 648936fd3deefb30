#pragma once

#include "Command.h"

namespace glassbox::annalyn {

class AnnalynCommands {
    Q_DECLARE_TR_FUNCTIONS(AnnalynCommands)

public:
    static QList<Command> all();

private:
    static Result<ExitStatus> table(const Arguments &arguments, Console &console);
    static Result<ExitStatus> night(const Arguments &arguments, Console &console);
    static Result<ExitStatus> check(const Arguments &arguments, Console &console);
};

} // namespace glassbox::annalyn
