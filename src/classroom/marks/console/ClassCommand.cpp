#include "ClassCommand.h"

#include "ClassJson.h"
#include "ClassTable.h"
#include "Language.h"
#include "MarksCsv.h"
#include "Places.h"
#include "ProgressLine.h"
#include "Shelf.h"

#include <QJsonDocument>

namespace glassbox::marks {

Command ClassCommand::make(const task::JudgeMaker &judges)
{
    return {
        "class",
        tr("Mark a folder of hand-ins."),
        {{"json", {}, tr("Print JSON, which is never translated.")},
         {"csv", {}, tr("Print a table for a spreadsheet.")},
         {"data-dir", "DIR", tr("Take your own tasks and sets from the saves in this folder.")}},
        {{"FOLDER", tr("The hand-ins, and any set or task files that they answer.")}},
        std::bind_front(run, judges)};
}

Result<ExitStatus> ClassCommand::run(const task::JudgeMaker &judges, const Arguments &arguments,
                                     Console &console)
{
    if (arguments.has("json") && arguments.has("csv")) {
        return refuse(tr("Give only one of %1 and %2.").arg("--json", "--csv"));
    }
    const Result<ShelfCopy> shelf = shelfOf(arguments);
    const Result<HandInFolder> folder = HandInFolder::scan(arguments.positionals().first());
    if (!shelf || !folder) {
        return refuse(shelf ? folder.error() : shelf.error());
    }

    const QLocale alphabet;
    if (arguments.has("json")) {
        useLanguage(languages().first());
    }
    const ClassWork work = ClassWork::read(*folder, *shelf, judges, alphabet);
    const ClassMarks marks = markClass(work, {.progress = ProgressLine(console).progress()});

    if (arguments.has("json")) {
        console.out << QString::fromUtf8(
            QJsonDocument(jsonOf(work, marks)).toJson(QJsonDocument::Compact))
                    << '\n';
    } else if (arguments.has("csv")) {
        console.out << MarksCsv::of(work, marks.rows).content();
        ClassTable::printRemarks(work, console.err);
    } else {
        ClassTable::print(work, marks.rows, console.out);
    }
    return ExitStatus::Done;
}

Result<ShelfCopy> ClassCommand::shelfOf(const Arguments &arguments)
{
    const bool isGiven = arguments.has("data-dir");
    const QString folder = isGiven ? arguments.text("data-dir") : usualSaveFolder();
    if (isGiven && !QFileInfo(folder).isDir()) {
        return refuse(aboutOption("data-dir", tr("“%1” is not a folder.").arg(folder)));
    }
    const classroom::Shelf::Contents contents = classroom::Shelf::peek(folder);
    return ShelfCopy{contents.sets, contents.tasks};
}

} // namespace glassbox::marks
