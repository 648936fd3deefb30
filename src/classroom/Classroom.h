#pragma once

#include "Activity.h"
#include "Command.h"
#include "Judge.h"

namespace glassbox::classroom {

/// The teacher's desk.
std::unique_ptr<Activity> makeClassroom();

QList<Command> classroomCommands(const task::JudgeMaker &judges);

} // namespace glassbox::classroom
