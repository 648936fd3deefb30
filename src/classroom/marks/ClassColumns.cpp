#include "ClassColumns.h"

#include "Lessons.h"
#include "Numbers.h"

#include <QCollator>

#include <set>

namespace glassbox::marks {

namespace {

/// Those of the lessons in their order, and then the rest.
QStringList inOrderOfPath(std::set<QString> ids)
{
    QStringList sorted;
    for (const task::Lesson &lesson : task::lessons()) {
        for (const QString &id : lesson.tasks) {
            if (ids.erase(id) > 0) {
                sorted << id;
            }
        }
    }
    return sorted + QStringList(ids.begin(), ids.end());
}

} // namespace

ClassColumns::ClassColumns(const QList<classroom::HandIn> &handIns, TeacherTasks &tasks,
                           const QLocale &alphabet)
    : m_tasks(tasks)
{
    QMap<QString, std::set<QString>> tried;
    QMap<QString, QString> titles;
    for (const QString &id : tasks.setsInFolder()) {
        titles.insert(id, {});
    }
    for (const classroom::HandIn &handIn : handIns) {
        for (const classroom::HandedWork &work : handIn.work) {
            tried[work.set].insert(work.task);
            titles.insert(work.set, titles.value(work.set, work.set));
        }
        titles.insert(handIn.setTitles);
    }
    titles.remove({});

    QStringList sets = titles.keys();
    for (const QString &id : std::as_const(sets)) {
        const classroom::SetWork *set = tasks.set(id);
        titles[id] = set != nullptr ? set->title : excerpt(titles[id]);
    }
    QCollator collator(alphabet);
    collator.setNumericMode(true);
    std::ranges::stable_sort(sets, [&](const QString &left, const QString &right) {
        return collator(titles[left], titles[right]);
    });
    for (const QString &id : std::as_const(sets)) {
        addSet(id, titles[id], inOrderOfPath(tried.value(id)));
    }
    for (const QString &id : inOrderOfPath(tried.value({}))) {
        add({{}, id});
    }
}

void ClassColumns::addSet(const QString &id, const QString &title, const QStringList &tried)
{
    if (const classroom::SetWork *set = m_tasks.set(id)) {
        for (const classroom::SetTask &each : set->tasks) {
            // Outside a test, a built-in task is done on the path.
            const bool isOfPath = !set->isTest && each.file.isEmpty() && !each.task.game.isEmpty()
                                  && !tried.contains(each.task.id);
            add({isOfPath ? QString() : id, each.task.id, title});
        }
    }
    for (const QString &task : tried) {
        add({id, task, title});
    }
}

void ClassColumns::add(TaskColumn column)
{
    if (m_indexes.contains({column.set, column.id})) {
        return;
    }
    const std::optional<classroom::SetTask> found = m_tasks.find(column.set, column.id);
    if (!found) {
        column.whyUnmarked =
            std::bind_front(whyLacking, column, m_tasks.set(column.set) != nullptr);
    } else if (const Result<task::JudgePointer> judge = m_tasks.judgeOf(*found)) {
        column.task = found->task;
        column.judge = *judge;
    } else {
        column.whyUnmarked = [id = column.id, cause = judge.error()] {
            return tr("The task “%1” cannot be marked. %2").arg(id, cause);
        };
    }
    m_indexes.insert({column.set, column.id}, m_columns.size());
    m_columns << std::move(column);
}

QString ClassColumns::whyLacking(const TaskColumn &column, bool hasItsSet)
{
    if (column.set.isEmpty()) {
        return tr("This Glassbox has no task “%1”, so its answers are not marked.")
            .arg(excerpt(column.id));
    }
    if (hasItsSet) {
        return tr("The set “%1” has no task “%2” now, so its answers are not marked.")
            .arg(column.setTitle, excerpt(column.id));
    }
    return tr("Some answers to “%1” are not marked. Put its file in the folder, and mark again.")
        .arg(column.setTitle);
}

} // namespace glassbox::marks
