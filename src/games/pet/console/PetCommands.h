#pragma once

#include "Command.h"

namespace glassbox::pet {

class PetCommands {
    Q_DECLARE_TR_FUNCTIONS(PetCommands)

public:
    static QList<Command> all();

private:
    static Result<ExitStatus> run(const Arguments &arguments, Console &console);
    static Result<ExitStatus> check(const Arguments &arguments, Console &console);
};

} // namespace glassbox::pet
