#pragma once

#include "TeacherTasks.h"

#include <QLocale>

namespace glassbox::marks {

/// One task of one set.
struct TaskColumn {
    QString set; ///< As in `HandedWork`.
    QString id;
    QString setTitle = {}; ///< Of the set that it is shown under, if any.

    // Both or neither. Without them its answers are not marked.
    std::optional<task::Task> task = {};
    task::JudgePointer judge = {};
    std::function<QString()> whyUnmarked = [] { return QString(); };

    [[nodiscard]] QString title() const { return task ? task->shown(task->title) : id; }

    /// What it asks for, or else why it is not marked.
    [[nodiscard]] QString text() const
    {
        return task ? judge->withTerms(task->shown(task->text)) : whyUnmarked();
    }

    /// The set's title, or else the lesson's.
    [[nodiscard]] QString groupTitle() const;
};

/// What one pupil has done on one task, in all their hand-ins.
struct Effort {
    QList<task::Submission> answers = {}; ///< Those of the latest hand-in first. No two are equal.
    int tries = 0;
    int hints = 0;
    bool claimsSolved = false;
};

struct PupilWork {
    QString id;
    QString name;
    QString label = {};         ///< The name, and a part of the id if another pupil has it too.
    QStringList files = {};     ///< The latest first.
    QList<Effort> efforts = {}; ///< One for each column.
};

/// A folder of hand-ins, read and sorted but not yet judged.
struct ClassWork {
    QList<TaskColumn> columns = {};
    QList<PupilWork> pupils = {}; ///< By name.
    QList<Unreadable> unreadable = {};
    QStringList notes = {}; ///< Whatever else the teacher should know, such as a missing set.

    /// The names are sorted as `alphabet` has it.
    static ClassWork read(const HandInFolder &folder, const ShelfCopy &shelf,
                          const task::JudgeMaker &judges, const QLocale &alphabet = {});

    /// Each broken file with its cause, and then the notes.
    [[nodiscard]] QStringList remarks() const;

    Q_DECLARE_TR_FUNCTIONS(ClassWork)
};

} // namespace glassbox::marks
