#pragma once

#include "ClassWork.h"
#include "HandIn.h"

namespace glassbox::marks {

/// Chooses a class's columns: every task of each set that was given out, in its order, and then
/// the tasks of the path that somebody has tried.
class ClassColumns {
    Q_DECLARE_TR_FUNCTIONS(ClassColumns)

public:
    ClassColumns(const QList<classroom::HandIn> &handIns, TeacherTasks &tasks,
                 const QLocale &alphabet);

    [[nodiscard]] const QList<TaskColumn> &all() const { return m_columns; }
    [[nodiscard]] qsizetype indexOf(const classroom::HandedWork &work) const
    {
        return m_indexes.value({work.set, work.task});
    }

private:
    void addSet(const QString &id, const QString &title, const QStringList &tried);
    void add(TaskColumn column);
    static QString whyLacking(const TaskColumn &column, bool hasItsSet);

    TeacherTasks &m_tasks;
    QList<TaskColumn> m_columns;
    QHash<std::pair<QString, QString>, qsizetype> m_indexes;
};

} // namespace glassbox::marks
