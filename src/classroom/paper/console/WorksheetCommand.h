#pragma once

#include "Command.h"
#include "Subject.h"

namespace glassbox::paper {

/// `worksheet`.
class WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)

public:
    static Command command(const task::JudgeMaker &judges);

private:
    static Result<ExitStatus> run(const Arguments &arguments, Console &console,
                                  const task::JudgeMaker &judges);
    static Result<Subject> subjectOf(const Arguments &arguments, Console &console,
                                     const task::JudgeMaker &judges);
    static Result<void> checkPaths(const Arguments &arguments);
};

} // namespace glassbox::paper
