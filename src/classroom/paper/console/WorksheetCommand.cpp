#include "WorksheetCommand.h"

#include "Catalogue.h"
#include "Numbers.h"
#include "ProgramFile.h"
#include "Read.h"
#include "TaskCommands.h"
#include "TaskFile.h"
#include "Worksheets.h"

#include <QDir>
#include <QFileInfo>

namespace glassbox::paper {

namespace {

/// Nothing if the option was not given.
template <class Enum>
Result<std::optional<Enum>> optionalChoice(const Arguments &arguments, const QString &option,
                                           const QStringList &ids)
{
    return arguments.choice(option, ids, -1).map([](int index) {
        return index < 0 ? std::nullopt : std::optional(Enum(index));
    });
}

} // namespace

Command WorksheetCommand::command(const task::JudgeMaker &judges)
{
    return {
        "worksheet",
        tr("Make worksheets from a task or a program: one A4 page a copy, each with other values."),
        {{"as", exerciseIds().join(u'|'),
          tr("The kind of exercise. One that suits, if you do not say.")},
         {"to", program::dialectIds().join(u'|'),
          tr("Show a pseudocode program in this notation.")},
         program::ProgramFile::notationOption(),
         {"copies", "N", tr("How many copies. One, if you do not say.")},
         {"seed", "N", tr("The same seed gives the same sheets again.")},
         {"output", "OUT.pdf", tr("The file for the sheets."), true},
         {"key", "KEY.pdf", tr("The file for the answer key.")}},
        {{"TASK|FILE", tr("The id of a built-in task, a task file, or a program.")}},
        [judges](const Arguments &arguments, Console &console) {
            return run(arguments, console, judges);
        },
        true};
}

Result<void> WorksheetCommand::checkPaths(const Arguments &arguments)
{
    QStringList taken{arguments.positionals().first()};
    for (const QString option : {"output", "key"}) {
        const QString path = arguments.text(option);
        const auto isSame = [&path](const QString &other) {
            return QFileInfo::exists(path)
                       ? QFileInfo(path) == QFileInfo(other)
                       : QFileInfo(path).absoluteFilePath() == QFileInfo(other).absoluteFilePath();
        };
        if (!arguments.has(option)) {
            continue;
        }
        if (!path.endsWith(u".pdf", Qt::CaseInsensitive)) {
            return refuse(aboutOption(option, tr("The name must end in .pdf: “%1”").arg(path)));
        }
        if (std::ranges::any_of(taken, isSame)) {
            return refuse(aboutOption(
                option, tr("The program, the sheets and the key each need a file of their own.")));
        }
        taken += path;
    }
    return {};
}

Result<Subject> WorksheetCommand::subjectOf(const Arguments &arguments, Console &console,
                                            const task::JudgeMaker &judges)
{
    const QString &name = arguments.positionals().first();
    const bool isTask = name.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)
                        || task::builtInTask(name) || (name != u"-" && !QFileInfo::exists(name));
    // A task says how it is written, so there `--notation` can only mean how it is shown.
    const QString option = isTask && !arguments.has("to") ? "notation" : "to";
    const auto notation =
        optionalChoice<program::Dialect>(arguments, option, program::dialectIds());
    if (!notation) {
        return refuse(notation.error());
    }
    if (isTask) {
        return task::TaskCommands::taskNamed(name).and_then(
            [&](const task::Task &task) { return Subject::ofTask(task, judges, *notation); });
    }
    return program::ProgramFile::read(arguments, console).and_then([&](const program::Tree &tree) {
        return Subject::ofProgram(tree, name, *notation);
    });
}

Result<ExitStatus> WorksheetCommand::run(const Arguments &arguments, Console &console,
                                         const task::JudgeMaker &judges)
{
    const auto exercise = optionalChoice<Exercise>(arguments, "as", exerciseIds());
    if (!exercise) {
        return refuse(exercise.error());
    }
    const Result<qint64> copies = arguments.number("copies", 1, Worksheets::mostCopies, 1);
    if (!copies) {
        return refuse(copies.error());
    }
    const Result<std::optional<Seed>> chosenSeed = arguments.seed();
    if (!chosenSeed) {
        return refuse(chosenSeed.error());
    }
    const Seed seed = chosenSeed->value_or(freshSeed());
    const auto sheets = checkPaths(arguments)
                            .and_then([&] { return subjectOf(arguments, console, judges); })
                            .and_then([&](const Subject &subject) {
                                return Worksheets::make(subject, *exercise, seed);
                            });
    if (!sheets) {
        return refuse(sheets.error());
    }
    return (*sheets)->save(int(*copies), arguments.text("output"), arguments.text("key")).map([&] {
        console.out << tr("Seed: %1").arg(formatDigits(seed)) << '\n';
        if (const QString note = (*sheets)->noteOnRepeats(int(*copies)); !note.isEmpty()) {
            console.out << note << '\n';
        }
        return ExitStatus::Done;
    });
}

} // namespace glassbox::paper
