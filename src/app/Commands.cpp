#include "Commands.h"

#include "Classroom.h"
#include "ProgramCommands.h"
#include "TaskCommands.h"

namespace glassbox {

task::JudgeMaker judgesOf(const GameList &games)
{
    return [&games](const task::Task &task) {
        return games[task.fields.choice("game", idsOf(games))]->judgeOf(task);
    };
}

QList<Command> generalCommands(const GameList &games)
{
    return program::programCommands() + task::TaskCommands::all(judgesOf(games))
           + classroom::classroomCommands(judgesOf(games));
}

} // namespace glassbox
