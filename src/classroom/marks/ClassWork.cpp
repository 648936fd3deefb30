#include "ClassWork.h"

#include "ClassColumns.h"
#include "Lessons.h"
#include "Pupil.h"

#include <QCollator>

#include <map>

namespace glassbox::marks {

using classroom::HandedWork;
using classroom::HandIn;

namespace {

/// Tries and hints only grow from one hand-in to the next, so they are not added up.
void addTo(Effort &effort, const HandedWork &work)
{
    effort.tries = std::max(effort.tries, work.tries);
    effort.hints = std::max(effort.hints, work.hints);
    effort.claimsSolved = effort.claimsSolved || work.solved;
    for (const task::Submission &answer : work.answers) {
        if (!answer.text.trimmed().isEmpty() && !effort.answers.contains(answer)) {
            effort.answers << answer;
        }
    }
}

/// A part of the id stays the same from one week's marks to the next, as a count would not.
void tellApart(QList<PupilWork> &namesakes)
{
    constexpr qsizetype usualLength = 6; // As in the name of the pupil's file.
    for (PupilWork &pupil : namesakes) {
        qsizetype length = usualLength;
        const auto beginsAlike = [&](const PupilWork &other) {
            return other.id != pupil.id && other.id.left(length) == pupil.id.left(length);
        };
        while (std::ranges::any_of(std::as_const(namesakes), beginsAlike)) {
            ++length;
        }
        pupil.label = namesakes.size() == 1
                          ? pupil.name
                          : QString("%1 (%2)").arg(pupil.name, pupil.id.left(length).simplified());
    }
}

} // namespace

QString TaskColumn::groupTitle() const
{
    const task::Lesson *lesson = set.isEmpty() ? task::lessonOf(id) : nullptr;
    return setTitle.isEmpty() && lesson != nullptr ? lesson->title() : setTitle;
}

ClassWork ClassWork::read(const HandInFolder &folder, const ShelfCopy &shelf,
                          const task::JudgeMaker &judges, const QLocale &alphabet)
{
    TeacherTasks tasks(folder, shelf, judges);
    ClassWork work{.unreadable = folder.unreadable + tasks.unreadable()};

    QList<HandIn> handIns;
    QStringList files;
    for (const QString &file : folder.handIns) {
        if (Result<HandIn> handIn = HandIn::load(folder.root.filePath(file))) {
            // The latest first.
            const qsizetype place =
                std::ranges::upper_bound(handIns, handIn->made, std::greater(), &HandIn::made)
                - handIns.begin();
            handIns.insert(place, *std::move(handIn));
            files.insert(place, file);
        } else {
            work.unreadable << folder.refusalOf(file, handIn.error());
        }
    }

    const ClassColumns columns(handIns, tasks, alphabet);
    work.columns = columns.all();
    for (const TaskColumn &column : columns.all()) {
        if (!column.judge) {
            work.notes << column.whyUnmarked();
        }
    }
    work.notes.removeDuplicates();
    work.notes << tasks.notes();
    for (const QString &archive : folder.archives) {
        work.notes
            << tr("“%1” was not opened. If it holds hand-ins, unpack it first.").arg(archive);
    }

    std::map<QString, QMap<QString, PupilWork>> byNameAndId;
    for (qsizetype at = 0; at < handIns.size(); ++at) {
        const HandIn &handIn = handIns.at(at);
        PupilWork &pupil = byNameAndId[Pupil::keyOf(handIn.name)][handIn.pupilId];
        if (pupil.files.isEmpty()) {
            pupil = {handIn.pupilId, handIn.name.simplified()};
            pupil.efforts.resize(work.columns.size());
        }
        pupil.files << files.at(at);
        for (const HandedWork &each : handIn.work) {
            addTo(pupil.efforts[columns.indexOf(each)], each);
        }
    }
    for (const auto &[name, byId] : byNameAndId) {
        QList<PupilWork> namesakes = byId.values();
        tellApart(namesakes);
        work.pupils << namesakes;
    }
    QCollator collator(alphabet);
    collator.setNumericMode(true);
    std::ranges::stable_sort(work.pupils, [&](const PupilWork &left, const PupilWork &right) {
        return collator(left.name, right.name);
    });
    return work;
}

QStringList ClassWork::remarks() const
{
    QStringList lines;
    for (const auto &[file, cause] : unreadable) {
        lines << QDir::toNativeSeparators(file) + ": " + cause;
    }
    return lines + notes;
}

} // namespace glassbox::marks
