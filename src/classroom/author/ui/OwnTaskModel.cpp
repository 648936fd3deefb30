#include "OwnTaskModel.h"

#include "Catalogue.h"
#include "DeskDialogs.h"
#include "PlanFields.h"
#include "Read.h"
#include "SharedFile.h"
#include "TaskFile.h"
#include "WriteFile.h"

namespace glassbox::classroom {

DeskTab OwnTaskModel::tab()
{
    return {.id = "task",
            .icon = "pencil",
            .title = [] { return tr("Own task"); },
            .qmlModule = "Glassbox.Author",
            .makeModel = [](const Desk &desk) { return std::make_unique<OwnTaskModel>(desk); }};
}

OwnTaskModel::OwnTaskModel(const Desk &desk)
    : DraftTab(desk.saves, "task-draft",
               [](const QJsonObject &fields) { return planInFields(fields).has_value(); })
    , m_desk(desk)
{
    connect(&desk.shelf, &Shelf::changed, this, &DraftTab::stateChanged);
    connect(this, &PageModel::languageChanged, &m_study, &LiveStudy::retranslate);
    connect(this, &OwnTaskModel::changed, this, &OwnTaskModel::cautionsChanged);
    connect(&m_study, &LiveStudy::changed, this, &OwnTaskModel::cautionsChanged);
    OwnTaskModel::showDraft();
}

void OwnTaskModel::showDraft()
{
    m_plan = planInFields(draft()).value();
    m_solutionHistory.startAfresh();
    m_starterHistory.startAfresh();
    m_program.open(solution(), task::dialectOf(m_plan.model.solution.notation));
    m_study.follow(m_plan.model);
    m_study.startNow();
    Q_EMIT changed();
}

bool OwnTaskModel::isBlank() const
{
    return QString(title() + text() + hints() + starter() + solution() + inputs())
        .trimmed()
        .isEmpty();
}

void OwnTaskModel::edited()
{
    editDraft(fieldsOfPlan(m_plan));
    m_program.setDialect(task::dialectOf(m_plan.model.solution.notation));
    m_program.setText(solution());
    m_study.follow(m_plan.model);
    Q_EMIT changed();
}

editor::syntax::Notation OwnTaskModel::notation() const
{
    return editor::syntax::Notation(task::dialectOf(m_plan.model.solution.notation));
}

void OwnTaskModel::setNotation(editor::syntax::Notation notation)
{
    m_plan.starter.notation = task::notationOf(program::Dialect(notation));
    edit(m_plan.model.solution.notation, m_plan.starter.notation);
}

int OwnTaskModel::comparison() const
{
    const std::optional<task::Compared> &compared = m_plan.model.compared;
    return compared ? int(ModelStudy::comparisons().indexOf(*compared)) + 1 : 0;
}

void OwnTaskModel::setComparison(int index)
{
    edit(m_plan.model.compared,
         index > 0 ? std::optional(ModelStudy::comparisons().value(index - 1)) : std::nullopt);
}

QStringList OwnTaskModel::cautions() const
{
    return m_study.found() == nullptr ? QStringList() : m_plan.cautions(*m_study.found());
}

void OwnTaskModel::open()
{
    DeskDialogs::askForFile(this, tr("Open a task to edit it"), folder(),
                            u'*' + QString(task::TaskFile::suffix),
                            [this](const QString &path) { openFile(path); });
}

void OwnTaskModel::openFile(const QString &path)
{
    if (const Result<SetTask> own = SetTask::load(path)) {
        m_desk.shelf.put(*own);
        openTask(own->task);
    } else {
        noteRefusal(own.error());
    }
}

void OwnTaskModel::openTask(const task::Task &task)
{
    if (const Result<TaskPlan> plan = TaskPlan::of(task)) {
        replaceDraft(fieldsOfPlan(*plan));
    } else {
        noteRefusal(plan.error());
    }
}

void OwnTaskModel::offerShelf(QPointF onScreen)
{
    const QStringList titles = m_desk.shelf.taskTitles();
    QList<DeskDialogs::Shelved> entries;
    for (const SetTask &own : m_desk.shelf.tasks()) {
        entries << DeskDialogs::Shelved{titles[entries.size()], [this, own] { openTask(own.task); },
                                        [this, id = own.task.id] { m_desk.shelf.removeTask(id); }};
    }
    DeskDialogs::offerMenu(this, onScreen, entries);
}

void OwnTaskModel::offerExamples(QPointF onScreen)
{
    QList<DeskDialogs::Shelved> entries;
    for (const task::Task &example : task::exampleTasks()) {
        entries << DeskDialogs::Shelved{example.shown(example.title),
                                        [this, example] { openTask(example); }};
    }
    DeskDialogs::offerMenu(this, onScreen, entries);
}

void OwnTaskModel::askForSolution()
{
    DeskDialogs::askForFile(this, tr("Take the model solution from a file"), folder(),
                            "*.txt *.py *.c *.cpp",
                            [this](const QString &path) { takeSolutionFrom(path); });
}

void OwnTaskModel::takeSolutionFrom(const QString &path)
{
    const Result<QString> code = SharedFile::bytesOf(path).and_then([&](const QByteArray &bytes) {
        return program::decodeProgram(bytes).map_error(
            [&](const program::Problem &problem) -> QString {
                return path + ": " + problem.message();
            });
    });
    if (!code) {
        noteRefusal(code.error());
        return;
    }
    // As an edit, which Undo takes back.
    setNotation(editor::syntax::Notation(program::dialectOfFile(path)));
    Q_EMIT m_program.replacementWanted(0, int(solution().size()),
                                       QString(*code).replace("\r\n", "\n"));
}

void OwnTaskModel::withTask(const std::function<Result<void>(const SetTask &)> &use)
{
    m_study.whenReady([this, use](const Result<ModelStudy> &study) {
        const Result<void> used =
            study.and_then([this](const ModelStudy &found) { return m_plan.make(found); })
                .and_then(use);
        if (!used) {
            noteRefusal(used.error());
        }
    });
}

void OwnTaskModel::save()
{
    withTask([this](const SetTask &) {
        DeskDialogs::askWhereToSave(this, tr("Save the task"),
                                    suggestedPath(task::TaskFile::suffix),
                                    [this](const QString &path) { saveAs(path); });
        return Result<void>();
    });
}

void OwnTaskModel::saveAs(const QString &path)
{
    withTask([this, path](const SetTask &made) {
        return writeFile(path, made.file.toUtf8()).map([&] {
            m_desk.shelf.put(made);
            noteSaved(path, [] {
                return tr("Give pupils this file, or put the task into a set under “Set work”.");
            });
        });
    });
}

void OwnTaskModel::tryAsPupil()
{
    withTask([this](const SetTask &made) {
        return SolveModel::tryOut(*this, made.task, m_desk.judges)
            .map([this](std::unique_ptr<SolveModel> model) {
                m_trying = model.release();
                m_trying->setParent(this);
                connect(m_trying, &SolveModel::ended, this, &OwnTaskModel::endTrying,
                        Qt::QueuedConnection);
                Q_EMIT pageChanged();
            });
    });
}

void OwnTaskModel::endTrying()
{
    if (SolveModel *ended = std::exchange(m_trying, nullptr)) {
        Q_EMIT pageChanged();
        ended->deleteLater();
    }
}

bool OwnTaskModel::handleKey(const KeyPress &press)
{
    return m_trying != nullptr ? m_trying->handleKey(press) : DraftTab::handleKey(press);
}

} // namespace glassbox::classroom
