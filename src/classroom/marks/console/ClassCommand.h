#pragma once

#include "Command.h"
#include "TeacherTasks.h"

namespace glassbox::marks {

/// `class`.
class ClassCommand {
    Q_DECLARE_TR_FUNCTIONS(ClassCommand)

public:
    static Command make(const task::JudgeMaker &judges);

private:
    static Result<ExitStatus> run(const task::JudgeMaker &judges, const Arguments &arguments,
                                  Console &console);
    static Result<ShelfCopy> shelfOf(const Arguments &arguments);
};

} // namespace glassbox::marks
