#include "GivenSets.h"

#include "SaveFolder.h"
#include "SharedFile.h"
#include "TaskFile.h"

#include <QCryptographicHash>
#include <QDir>

namespace glassbox::classroom {

namespace {

using write::WriteSave;

/// The oldest first. A Mac leaves a hidden twin of each file on a stick, which Windows lists.
QFileInfoList setFilesIn(const QString &folder)
{
    QFileInfoList files = QDir(folder).entryInfoList(GivenSets::filePatterns(), QDir::Files,
                                                     QDir::Time | QDir::Reversed);
    files.removeIf([](const QFileInfo &file) { return file.fileName().startsWith(u'.'); });
    return files;
}

std::optional<SetWork> decodeKeptSet(const QJsonObject &fields)
{
    Result<SetWork> set = SetWork::decode(fields);
    return set ? std::optional(*std::move(set)) : std::nullopt;
}

} // namespace

GivenSets::GivenSets(SaveFolder &saves, task::JudgeMaker judges)
    : m_saves(saves)
    , m_judges(std::move(judges))
{
}

QStringList GivenSets::filePatterns()
{
    return {u'*' + QString(SetWork::suffix), u'*' + QString(task::TaskFile::suffix)};
}

bool GivenSets::areAny(SaveFolder &saves, const QString &folder)
{
    return !GivenSets(saves, {}).entries().isEmpty() || !setFilesIn(folder).isEmpty();
}

SetList GivenSets::list() const
{
    return m_saves.current<SetList>().value_or(SetList());
}

std::optional<SetWork> GivenSets::set(const QString &id) const
{
    return m_saves.current(SetList::saveOfSet(id), SetWork::version, decodeKeptSet);
}

WriteSave GivenSets::draftsIn(const QString &saveName) const
{
    return m_saves.current(saveName, WriteSave::version, WriteSave::decode).value_or(WriteSave());
}

Result<void> GivenSets::take(const QString &path)
{
    const Result<SetWork> given = SetWork::load(path);
    if (!given) {
        return refuse(given.error());
    }
    for (const SetTask &each : given->tasks) {
        if (const auto judge = task::judgeFor(each.task, m_judges); !judge) {
            return refuse(path + ": " + each.task.title + ": " + judge.error());
        }
    }
    if (const std::optional<SetWork> before = set(given->id)) {
        doubtChangedTasks(*before, *given);
    }
    m_saves.save(SetList::saveOfSet(given->id), SetWork::version, given->encode());
    putFirst({given->id, given->title});
    SetList changed = list();
    changed.folder = QFileInfo(path).absolutePath();
    m_saves.save(changed);
    return {};
}

QStringList GivenSets::takeFrom(const QString &folder)
{
    QStringList refusals;
    for (const QFileInfo &file : setFilesIn(folder)) {
        const QByteArray bytes = SharedFile::bytesOf(file.filePath()).value_or(QByteArray());
        const QString digest = QString::fromLatin1(
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
        if (list().taken.value(file.fileName()) == digest) {
            continue;
        }
        if (const Result<void> taken = take(file.filePath())) {
            SetList changed = list();
            changed.taken[file.fileName()] = digest;
            m_saves.save(changed);
        } else {
            refusals << taken.error();
        }
    }
    return refusals;
}

void GivenSets::putFirst(const SetList::Entry &entry)
{
    SetList changed = list();
    changed.entries.removeIf([&](const SetList::Entry &each) { return each.id == entry.id; });
    changed.entries.prepend(entry);
    m_saves.save(changed);
}

/// What solved a task may not solve it now that it is mended. The answers stay.
void GivenSets::doubtChangedTasks(const SetWork &before, const SetWork &now)
{
    const QString saveName = SetList::saveOfDrafts(now.id);
    const WriteSave drafts = draftsIn(saveName);
    WriteSave doubted = drafts;
    for (const SetTask &each : now.tasks) {
        const bool isSame = std::ranges::any_of(before.tasks, [&](const SetTask &old) {
            return old.task.id == each.task.id && old.file == each.file;
        });
        if (!isSame && doubted.attempts.contains(each.task.id)) {
            doubted.attempts[each.task.id].solved = false;
        }
    }
    if (doubted != drafts) {
        m_saves.save(saveName, WriteSave::version, doubted.encode());
    }
}

} // namespace glassbox::classroom
