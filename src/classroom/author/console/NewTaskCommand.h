#pragma once

#include "Command.h"
#include "TaskPlan.h"

namespace glassbox::classroom {

/// `task new`.
class NewTaskCommand {
    Q_DECLARE_TR_FUNCTIONS(NewTaskCommand)

public:
    static Command make();

private:
    static Result<TaskPlan> planIn(const Arguments &arguments, Console &console);
    static Result<ExitStatus> run(const Arguments &arguments, Console &console);
};

} // namespace glassbox::classroom
