#include "Classroom.h"

#include "ClassCommand.h"
#include "DeskModel.h"
#include "HandInCommand.h"
#include "MarksTab.h"
#include "NewTaskCommand.h"
#include "OwnTaskModel.h"
#include "SetCommand.h"
#include "SetModel.h"
#include "WorksheetCommand.h"
#include "WorksheetModel.h"

namespace glassbox::classroom {

namespace {

class Classroom : public Activity {
    Q_DECLARE_TR_FUNCTIONS(Classroom)

public:
    QString id() const override { return "classroom"; }
    QString qmlModule() const override { return "Glassbox.Classroom"; }

    ActivityInfo info() const override
    {
        return {.title = tr("Classroom"),
                .idea = {},
                .tagline = tr("For teachers: set work, mark it and print it."),
                .credit = {},
                .lightAccent = "#7a3e86",
                .darkAccent = "#e3b4ee",
                .forTeachers = true};
    }

    bool opensFile(const QString &path) const override
    {
        return std::ranges::any_of(
            m_tabs, [&](const DeskTab &tab) { return tab.opensFile && tab.opensFile(path); });
    }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        return std::make_unique<DeskModel>(m_tabs, context.saves, context.judges, context.seed);
    }

private:
    QList<DeskTab> m_tabs = {
        SetModel::tab(),
        OwnTaskModel::tab(),
        marks::marksTab(),
        paper::WorksheetModel::tab(),
    };
};

} // namespace

std::unique_ptr<Activity> makeClassroom()
{
    return std::make_unique<Classroom>();
}

QList<Command> classroomCommands(const task::JudgeMaker &judges)
{
    return {
        NewTaskCommand::make(),
        SetCommand::make(judges),
        HandInCommand::make(),
        marks::ClassCommand::make(judges),
        paper::WorksheetCommand::command(judges),
    };
}

} // namespace glassbox::classroom
