#pragma once

#include "Command.h"

namespace glassbox::classroom {

/// `glassbox hand-in`. It needs no lock, so it works while a window has the folder open.
class HandInCommand {
    Q_DECLARE_TR_FUNCTIONS(HandInCommand)

public:
    static Command make();

private:
    static Result<ExitStatus> run(const Arguments &arguments, Console &console);
};

} // namespace glassbox::classroom
