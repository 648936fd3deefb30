#pragma once

#include "Task.h"

namespace glassbox::task {

// Each call reads the files that it needs, and no others.

/// The tasks of resources/tasks: one game's, or all. Those with an `order` come first, so each
/// keeps its index in its game. `lessons` has the order to learn them in.
QList<Task> builtInTasks(const QString &game = {});

/// The textbook tasks of resources/examples, the easiest first. They are in no game or lesson.
QList<Task> exampleTasks();

/// One of the path's, or an example.
std::optional<Task> builtInTask(const QString &id);

} // namespace glassbox::task
