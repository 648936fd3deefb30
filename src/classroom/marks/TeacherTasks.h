#pragma once

#include "HandInFolder.h"
#include "Judge.h"
#include "SetWork.h"

#include <QHash>

namespace glassbox::marks {

/// What the teacher has on this computer. They are copies, so that another thread may use them.
struct ShelfCopy {
    QList<classroom::SetWork> sets = {};
    QList<classroom::SetTask> tasks = {};
};

/// The tasks that answers are judged by. None comes from a hand-in, and the shelf goes before the
/// folder, into which a pupil may have put a file.
class TeacherTasks {
    Q_DECLARE_TR_FUNCTIONS(TeacherTasks)

public:
    TeacherTasks(const HandInFolder &folder, const ShelfCopy &shelf, task::JudgeMaker judges);

    /// Null if the teacher lacks it.
    [[nodiscard]] const classroom::SetWork *set(const QString &id) const;

    /// The ids of the sets whose files lie in the folder.
    [[nodiscard]] const QStringList &setsInFolder() const { return m_setsInFolder; }

    /// That of the set, or else the teacher's or the built-in one with that id.
    [[nodiscard]] std::optional<classroom::SetTask> find(const QString &setId,
                                                         const QString &taskId) const;

    /// Equal tasks get the same one. It uses one thread, since many answers are judged at once.
    Result<task::JudgePointer> judgeOf(const classroom::SetTask &task);

    [[nodiscard]] const QList<Unreadable> &unreadable() const { return m_unreadable; }

    /// On each file that was passed over for another of its set.
    [[nodiscard]] const QStringList &notes() const { return m_notes; }

private:
    task::JudgeMaker m_judgeMaker;
    QMap<QString, classroom::SetWork> m_sets;
    QStringList m_setsInFolder;
    QHash<std::pair<QString, QString>, task::JudgePointer> m_judges; ///< By id and file.
    QList<Unreadable> m_unreadable;
    QStringList m_notes;
};

} // namespace glassbox::marks
