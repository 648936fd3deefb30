#include "TeacherTasks.h"

#include "Catalogue.h"

namespace glassbox::marks {

using classroom::SetTask;
using classroom::SetWork;

namespace {

/// That of a task which is given out by itself.
QString loneSetOf(const QString &taskId)
{
    return SetWork::ofOne({{.id = taskId}}).id;
}

bool haveSameTasks(const SetWork &left, const SetWork &right)
{
    const auto wordsOf = [](const SetTask &each) {
        return std::pair(each.task.id, QString(each.file).remove(u'\r').trimmed());
    };
    return std::ranges::equal(left.tasks, right.tasks, {}, wordsOf, wordsOf);
}

} // namespace

TeacherTasks::TeacherTasks(const HandInFolder &folder, const ShelfCopy &shelf,
                           task::JudgeMaker judges)
    : m_judgeMaker(std::move(judges))
{
    for (const SetWork &set : shelf.sets) {
        m_sets.insert(set.id, set);
    }
    for (const SetTask &task : shelf.tasks) {
        m_sets.insert(loneSetOf(task.task.id), SetWork::ofOne(task));
    }

    QHash<QString, QString> files;
    for (const QString &file : folder.sets) {
        const Result<SetWork> set = SetWork::load(folder.root.filePath(file));
        if (!set) {
            m_unreadable << folder.refusalOf(file, set.error());
            continue;
        }
        if (file.endsWith(SetWork::suffix, Qt::CaseInsensitive)) {
            m_setsInFolder << set->id;
        }
        if (!m_sets.contains(set->id)) {
            m_sets.insert(set->id, *set);
            files.insert(set->id, file);
        } else if (!haveSameTasks(m_sets[set->id], *set)) {
            m_notes
                << (files.contains(set->id)
                        ? tr("“%1” differs from “%2”, and was not used.").arg(file, files[set->id])
                        : tr("“%1” differs from your own copy in the Classroom, and was not used.")
                              .arg(file));
        }
    }
}

const SetWork *TeacherTasks::set(const QString &id) const
{
    const auto found = m_sets.find(id);
    return found == m_sets.end() ? nullptr : &*found;
}

std::optional<SetTask> TeacherTasks::find(const QString &setId, const QString &taskId) const
{
    const auto taskIn = [&](const QString &id) -> std::optional<SetTask> {
        for (const SetTask &each : m_sets.value(id).tasks) {
            if (each.task.id == taskId) {
                return each;
            }
        }
        return std::nullopt;
    };
    // A task file is the teacher's own even if it has a built-in id, and may ask for anything.
    if (std::optional<SetTask> inSet = taskIn(setId); inSet || setId == loneSetOf(taskId)) {
        return inSet;
    }
    if (std::optional<task::Task> builtIn = task::builtInTask(taskId)) {
        return SetTask{*std::move(builtIn)};
    }
    return taskIn(loneSetOf(taskId));
}

Result<task::JudgePointer> TeacherTasks::judgeOf(const SetTask &task)
{
    task::JudgePointer &kept = m_judges[{task.task.id, task.file}];
    if (kept) {
        return kept;
    }
    return task::judgeFor(task.task, m_judgeMaker, 1).map([&](const task::JudgePointer &judge) {
        return kept = judge;
    });
}

} // namespace glassbox::marks
