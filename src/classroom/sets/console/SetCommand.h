#pragma once

#include "Command.h"
#include "Judge.h"
#include "SetWork.h"

namespace glassbox::classroom {

/// `set new`.
class SetCommand {
    Q_DECLARE_TR_FUNCTIONS(SetCommand)

public:
    static Command make(const task::JudgeMaker &judges);

private:
    static Result<ExitStatus> run(const Arguments &arguments, Console &console,
                                  const task::JudgeMaker &judges);
    static Result<QList<SetTask>> tasksNamed(const QString &name, const task::JudgeMaker &judges);
};

} // namespace glassbox::classroom
