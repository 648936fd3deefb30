#include "Catalogue.h"

#include "TaskFile.h"

#include <QDir>

namespace glassbox::task {

namespace {

QStringList builtInFiles()
{
    return QDir(":/tasks").entryList(QDir::Files, QDir::Name);
}

QStringList exampleFiles()
{
    return QDir(":/examples").entryList(QDir::Files, QDir::Name);
}

Task loadBuiltIn(const QString &path)
{
    Result<Task> task = TaskFile::load(path);
    if (!task) {
        qFatal("%s", qUtf8Printable(task.error()));
    }
    task->isBuiltIn = true;
    return *std::move(task);
}

} // namespace

QList<Task> builtInTasks(const QString &game)
{
    QList<Task> tasks;
    for (const QString &name : builtInFiles()) {
        if (game.isEmpty() || name.startsWith(game + u'-')) {
            tasks += loadBuiltIn(":/tasks/" + name);
        }
    }
    std::ranges::sort(tasks, {}, [](const Task &task) {
        return std::tuple(task.order == 0, task.order, task.id);
    });
    return tasks;
}

QList<Task> exampleTasks()
{
    QList<Task> tasks;
    for (const QString &name : exampleFiles()) {
        tasks += loadBuiltIn(":/examples/" + name);
    }
    std::ranges::sort(tasks, {}, &Task::order);
    return tasks;
}

std::optional<Task> builtInTask(const QString &id)
{
    const QString name = id + TaskFile::suffix;
    if (builtInFiles().contains(name)) {
        return loadBuiltIn(":/tasks/" + name);
    }
    return exampleFiles().contains(name) ? std::optional(loadBuiltIn(":/examples/" + name))
                                         : std::nullopt;
}

} // namespace glassbox::task
