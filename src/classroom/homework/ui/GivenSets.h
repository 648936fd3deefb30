#pragma once

#include "Judge.h"
#include "SetList.h"
#include "SetWork.h"
#include "WriteSave.h"

namespace glassbox {
class SaveFolder;
} // namespace glassbox

namespace glassbox::classroom {

/// The sets that one pupil has been given. They are kept in the saves, so the files may go.
class GivenSets {
public:
    GivenSets(SaveFolder &saves, task::JudgeMaker judges);

    static QStringList filePatterns();

    /// Whether one is kept, or lies in that folder. It reads no set.
    static bool areAny(SaveFolder &saves, const QString &folder);

    [[nodiscard]] QList<SetList::Entry> entries() const { return list().entries; }

    /// Nothing if its save is lost.
    [[nodiscard]] std::optional<SetWork> set(const QString &id) const;
    [[nodiscard]] write::WriteSave draftsIn(const QString &saveName) const;

    /// Puts a set's or a task's file first, in place of one with its id. A refusal names the file.
    Result<void> take(const QString &path);

    /// Takes the folder's files that are new or have changed. Gives the refusals.
    QStringList takeFrom(const QString &folder);

    void putFirst(const SetList::Entry &entry);

private:
    [[nodiscard]] SetList list() const;
    void doubtChangedTasks(const SetWork &before, const SetWork &now);

    SaveFolder &m_saves;
    task::JudgeMaker m_judges;
};

} // namespace glassbox::classroom
