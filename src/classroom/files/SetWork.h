#pragma once

#include "Task.h"

#include <QJsonObject>

namespace glassbox::classroom {

/// A task that can travel: a built-in one by its id, or a teacher's own with its whole file.
struct SetTask {
    task::Task task;
    QString file = {}; ///< Empty for a built-in task.

    static Result<SetTask> ofFile(const QString &text);
    static Result<SetTask> load(const QString &path);
};

/// The tasks that a teacher sets, in one `.glassbox-set` file.
struct SetWork {
    static constexpr int version = 1;
    static constexpr int mostTasks = 200;
    static constexpr int longestTitle = 200;
    static constexpr QLatin1String suffix{".glassbox-set"};

    /// Pupils' drafts are kept under it, so a set that is mended and given out again keeps them.
    QString id;
    QString title;
    bool isTest = false;       ///< No hints, and verdicts only for the teacher.
    QList<SetTask> tasks = {}; ///< At least one. No two have the same id.

    static QString freshId();

    /// A task file that is given out by itself. Its id is the task's, after `task-`.
    static SetWork ofOne(const SetTask &only);

    /// A set's file or a task's, by the ending of its name. A refusal names the file.
    static Result<SetWork> load(const QString &path);
    static Result<SetWork> read(const QByteArray &bytes);
    [[nodiscard]] QByteArray bytes() const;

    /// Refuses a set that `load` would refuse.
    [[nodiscard]] Result<void> write(const QString &path) const;

    // The same without `format` and `version`, for a save that holds a set.
    static Result<SetWork> decode(const QJsonObject &fields);
    [[nodiscard]] QJsonObject encode() const;

    Q_DECLARE_TR_FUNCTIONS(SetWork)
};

} // namespace glassbox::classroom
