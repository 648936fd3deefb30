#include "NewTaskCommand.h"

#include "CaseWording.h"
#include "ProgramFile.h"
#include "ProgressLine.h"
#include "Read.h"
#include "TaskFile.h"
#include "WriteFile.h"

namespace glassbox::classroom {

namespace {

QStringList comparisonIds()
{
    QStringList ids;
    for (const task::Compared compared : ModelStudy::comparisons()) {
        ids << task::comparedIds().at(int(compared));
    }
    return ids;
}

Result<task::Submission> programIn(const QString &option, const Arguments &arguments,
                                   Console &console)
{
    const QString path = arguments.text(option);
    return arguments.choice("notation", program::dialectIds(), int(program::dialectOfFile(path)))
        .and_then([&](int dialect) {
            return program::ProgramFile::textOf(path, console).map([&](const QString &text) {
                return task::Submission{text, task::notationOf(program::Dialect(dialect))};
            });
        });
}

} // namespace

Command NewTaskCommand::make()
{
    return {
        "task new",
        tr("Make a task from a model solution, and say how many cases it has."),
        {{"title", "TEXT", tr("The title that pupils see."), true},
         {"solution", "FILE", tr("The model solution, in pseudocode, Python or C."), true},
         {"inputs", "RANGES",
          tr("One range for each read, such as 1..20,-5..5. The last serves any further reads.")},
         {"compare", comparisonIds().join(u'|'),
          tr("What is compared. The default goes by what the model solution prints.")},
         {"text", "TEXT", tr("What the task asks for.")},
         {"starter", "FILE", tr("The code that pupils begin with.")},
         program::ProgramFile::notationOption(),
         {"output", "OUT.glassbox-task", tr("The file to write."), true}},
        {},
        run};
}

Result<TaskPlan> NewTaskCommand::planIn(const Arguments &arguments, Console &console)
{
    TaskPlan plan{arguments.text("title"), arguments.text("text")};
    plan.model.inputs = arguments.text("inputs");
    const Result<int> compared = arguments.choice("compare", comparisonIds());
    if (!compared) {
        return refuse(compared.error());
    }
    if (arguments.has("compare")) {
        plan.model.compared = ModelStudy::comparisons().at(*compared);
    }
    for (const auto &[option, code] :
         {std::pair("solution", &plan.model.solution), std::pair("starter", &plan.starter)}) {
        const Result<task::Submission> read =
            arguments.has(option) ? programIn(option, arguments, console) : *code;
        if (!read) {
            return refuse(read.error());
        }
        *code = *read;
    }
    return plan;
}

Result<ExitStatus> NewTaskCommand::run(const Arguments &arguments, Console &console)
{
    const QString path = arguments.text("output");
    if (!path.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)) {
        return refuse(aboutOption(
            "output", tr("The file's name must end in %1.").arg(task::TaskFile::suffix)));
    }
    const Result<TaskPlan> plan = planIn(arguments, console);
    const Result<ModelStudy> study = plan.and_then([&](const TaskPlan &read) {
        return ModelStudy::of(read.model, ProgressLine(console).progress());
    });
    return study.and_then([&](const ModelStudy &found) { return plan->make(found); })
        .and_then([&](const SetTask &made) { return writeFile(path, made.file.toUtf8()); })
        .map([&] {
            console.out << study->summary() << '\n'
                        << task::CaseWording::compared(study->rules) << '\n';
            for (const QString &caution : plan->cautions(*study)) {
                console.out << tr("Note: %1").arg(caution) << '\n';
            }
            return ExitStatus::Done;
        });
}

} // namespace glassbox::classroom
