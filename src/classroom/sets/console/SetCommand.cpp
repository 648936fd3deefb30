#include "SetCommand.h"

#include "Lessons.h"
#include "TaskCommands.h"

namespace glassbox::classroom {

Command SetCommand::make(const task::JudgeMaker &judges)
{
    return {"set new",
            tr("Put tasks into one file for pupils."),
            {{"title", "TEXT", tr("The title that pupils see."), true},
             {"test", {}, tr("Make it a test: no hints, and verdicts only for the teacher.")},
             {"output", "OUT.glassbox-set", tr("The file to write."), true}},
            {{.name = "TASK",
              .description = tr("The id of a built-in task or of a lesson, or a task file."),
              .repeats = true}},
            [judges](const Arguments &arguments, Console &console) {
                return run(arguments, console, judges);
            }};
}

Result<QList<SetTask>> SetCommand::tasksNamed(const QString &name, const task::JudgeMaker &judges)
{
    const auto lesson = std::ranges::find(task::lessons(), name, &task::Lesson::id);
    QList<SetTask> tasks;
    for (const QString &each :
         lesson == task::lessons().end() ? QStringList(name) : lesson->tasks) {
        const Result<SetTask> next =
            task::TaskCommands::taskNamed(each).and_then([&](const task::Task &task) {
                return task.isBuiltIn ? SetTask{task} : SetTask::load(each);
            });
        if (!next) {
            return refuse(next.error());
        }
        if (const auto judge = task::judgeFor(next->task, judges); !judge) {
            return refuse(each + ": " + judge.error());
        }
        tasks << *next;
    }
    return tasks;
}

Result<ExitStatus> SetCommand::run(const Arguments &arguments, Console &console,
                                   const task::JudgeMaker &judges)
{
    const QString path = arguments.text("output");
    if (!path.endsWith(SetWork::suffix, Qt::CaseInsensitive)) {
        return refuse(
            aboutOption("output", tr("The file's name must end in %1.").arg(SetWork::suffix)));
    }
    SetWork set{SetWork::freshId(), arguments.text("title").trimmed(), arguments.has("test")};
    for (const QString &name : arguments.positionals()) {
        const Result<QList<SetTask>> tasks = tasksNamed(name, judges);
        if (!tasks) {
            return refuse(tasks.error());
        }
        set.tasks += *tasks;
    }
    // The same set, mended: its pupils keep their work.
    if (const Result<SetWork> old = SetWork::load(path);
        old && old->title == set.title && old->isTest == set.isTest) {
        set.id = old->id;
    }
    return set.write(path).map([&] {
        console.out << tr("The set has %Ln task(s).", nullptr, int(set.tasks.size())) << '\n';
        return ExitStatus::Done;
    });
}

} // namespace glassbox::classroom
