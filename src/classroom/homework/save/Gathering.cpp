#include "Gathering.h"

#include "Catalogue.h"
#include "FileNames.h"
#include "Lessons.h"
#include "SetList.h"
#include "WriteFile.h"
#include "WriteSave.h"

namespace glassbox::classroom {

namespace {

using write::Attempt;
using write::WriteSave;

template <class Save>
Save savedAs(const QString &name, const SaveReader &read)
{
    const auto fields = read(name, Save::version, [](const QJsonObject &found) {
        return Save::decode(found).has_value();
    });
    return fields ? Save::decode(*fields).value_or(Save()) : Save();
}

QStringList gamesOfThePath()
{
    QStringList games;
    for (const task::Lesson &lesson : task::lessons()) {
        games << lesson.game;
    }
    games.removeDuplicates();
    return games;
}

QMap<QString, Attempt> begunIn(const QString &saveName, const SaveReader &read)
{
    QMap<QString, Attempt> attempts = savedAs<WriteSave>(saveName, read).attempts;
    attempts.removeIf([](const auto &entry) { return !entry.value().isBegun(); });
    return attempts;
}

HandedWork handedWorkOf(const QString &taskId, const QString &setId, const Attempt &attempt)
{
    HandedWork work{.task = taskId,
                    .set = setId,
                    .tries = attempt.tries,
                    .hints = attempt.hintsShown + attempt.mistakeHints,
                    .solved = attempt.solved};
    const auto add = [&](const task::Submission &answer) {
        // A passing answer names the notation that Auto read it in.
        const bool isKnown = std::ranges::any_of(work.answers, [&](const task::Submission &each) {
            return each == answer
                   || (each.text == answer.text && answer.notation == task::Notation::Auto);
        });
        if (!isKnown && !answer.text.trimmed().isEmpty()) {
            work.answers << answer;
        }
    };
    if (attempt.passing) {
        add({attempt.passing->text, attempt.passing->notation});
    }
    if (attempt.draft) {
        add({*attempt.draft, attempt.notation});
    }
    for (const auto [notation, text] : attempt.otherDrafts.asKeyValueRange()) {
        add({text, notation});
    }
    return work;
}

QList<HandedWork> workInGame(const QString &game, const SaveReader &read)
{
    QList<HandedWork> all;
    const QMap<QString, Attempt> attempts = begunIn(WriteSave::nameFor(game), read);
    for (auto entry = attempts.begin(); entry != attempts.end(); ++entry) {
        // The challenge of `--start` is no task, so nobody could mark it.
        const std::optional<task::Task> task = task::builtInTask(game + u'-' + entry.key());
        if (!task) {
            continue;
        }
        Attempt attempt = entry.value();
        if (attempt.solved && !attempt.passing && !attempt.draft) {
            attempt.draft = task->starter(attempt.notation); // 1.0 kept no untouched starter.
        }
        all << handedWorkOf(task->id, {}, attempt);
    }
    return all;
}

} // namespace

HandIn Gathering::of(const Pupil &pupil, const SaveReader &read)
{
    HandIn handIn{pupil.id, pupil.name, QDateTime::currentDateTimeUtc()};
    for (const QString &game : gamesOfThePath()) {
        handIn.work += workInGame(game, read);
    }
    for (const SetList::Entry &set : savedAs<SetList>(SetList::fileName, read).entries) {
        handIn.setTitles[set.id] = set.title;
        const QMap<QString, Attempt> attempts = begunIn(SetList::saveOfDrafts(set.id), read);
        for (const auto [taskId, attempt] : attempts.asKeyValueRange()) {
            handIn.work << handedWorkOf(taskId, set.id, attempt);
        }
    }
    return handIn;
}

bool Gathering::hasPathWork(const SaveReader &read)
{
    return std::ranges::any_of(gamesOfThePath(), [&](const QString &game) {
        return !begunIn(WriteSave::nameFor(game), read).isEmpty();
    });
}

QString Gathering::fileNameOf(const Pupil &pupil)
{
    constexpr int idDigits = 6;
    return portableFileName(pupil.name, "pupil") + u'-'
           + portableFileName(pupil.id.left(idDigits), "0") + HandIn::suffix;
}

Result<void> Gathering::write(const HandIn &handIn, const QString &path)
{
    const QByteArray bytes = handIn.bytes();
    return HandIn::read(bytes)
        .map_error(
            [](const QString &cause) { return tr("The work cannot be handed in. %1").arg(cause); })
        .and_then([&](const HandIn &) { return writeFile(path, bytes); });
}

} // namespace glassbox::classroom
