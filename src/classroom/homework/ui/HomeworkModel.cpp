#include "HomeworkModel.h"

#include "Game.h"
#include "OpenDialog.h"
#include "SaveDialog.h"
#include "TaskFile.h"

namespace glassbox::classroom {

HomeworkModel::HomeworkModel(const ActivityContext &context, QString folder)
    : m_context(context)
    , m_folder(std::move(folder))
    , m_sets(context.saves, context.judges)
    , m_handIn(context.saves, this)
{
    connect(this, &PageModel::languageChanged, this, &HomeworkModel::listTasks);
    connect(this, &PageModel::showingChanged, this, [this] {
        if (isShowing() && m_solving == nullptr) {
            lookInFolder();
        }
    });
    connect(&m_errand, &path::Errand::nextWanted, this,
            [this] { openTask(undoneFrom(m_opened + 1)); });
    lookInFolder();
}

bool HomeworkModel::handleKey(const KeyPress &press)
{
    return m_solving != nullptr && m_solving->handleKey(press);
}

void HomeworkModel::openFile(const QString &path)
{
    if (m_solving != nullptr) {
        m_errand.leave();
    }
    const Result<void> taken = m_sets.take(path);
    m_notices = taken ? QStringList() : QStringList(taken.error());
    showFirstSet();
    Q_EMIT announced(taken ? m_set.title : taken.error());
    if (taken && path.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)) {
        openTask(0);
    }
}

void HomeworkModel::chooseFile()
{
    auto *dialog = new OpenDialog(tr("Open set work"), SaveDialog::usualFolder());
    dialog->offerFirst(GivenSets::filePatterns().join(u' '));
    connect(dialog, &OpenDialog::chosen, this, &HomeworkModel::openFile);
    dialog->open();
}

QStringList HomeworkModel::setTitles() const
{
    QStringList titles;
    for (const SetList::Entry &entry : m_sets.entries()) {
        titles << entry.title;
    }
    return titles;
}

void HomeworkModel::openSet(int index)
{
    m_sets.putFirst(m_sets.entries().at(index));
    m_notices.clear();
    showFirstSet();
    Q_EMIT announced(m_set.title);
}

int HomeworkModel::doneCount() const
{
    return int(std::ranges::count(m_tasks, true, &ListedTask::done));
}

int HomeworkModel::undoneFrom(int index) const
{
    const auto from = m_tasks.begin() + std::min<qsizetype>(index, m_tasks.size());
    const auto found = std::ranges::find(from, m_tasks.end(), false, &ListedTask::done);
    return found == m_tasks.end() ? -1 : int(found - m_tasks.begin());
}

void HomeworkModel::openTask(int index)
{
    if (index < 0 || index >= m_set.tasks.size() || m_solving != nullptr) {
        return;
    }
    const SetTask chosen = m_set.tasks.at(index);
    m_opened = index;
    m_notices.clear();
    m_errand.describe(m_set.title, index + 1, int(m_set.tasks.size()));
    if (gameToVisit(chosen) != nullptr) {
        Q_EMIT gameTaskChosen(&m_errand, chosen.task.game, chosen.task.id);
        return;
    }
    const Result<task::JudgePointer> judge = task::judgeFor(chosen.task, m_context.judges);
    if (!judge) {
        m_notices << judge.error();
        Q_EMIT changed();
        return;
    }
    const write::Terms terms{&m_context.saves, SetList::saveOfDrafts(m_set.id), &m_errand,
                             isTest()};
    m_solving =
        new SolveModel(*this, {chosen.task, *judge}, terms, m_context.gameNamed(chosen.task.game));
    m_solving->setParent(this);
    connect(m_solving, &SolveModel::ended, this, &HomeworkModel::closeTask);
    Q_EMIT pageChanged();
    Q_EMIT announced(m_tasks.at(index).title + u'\n' + m_solving->writeModel()->taskText());
}

void HomeworkModel::closeTask()
{
    std::exchange(m_solving, nullptr)->deleteLater();
    listTasks();
    Q_EMIT pageChanged();
}

const Game *HomeworkModel::gameToVisit(const SetTask &task) const
{
    return task.file.isEmpty() && !isTest() ? m_context.gameNamed(task.task.game) : nullptr;
}

void HomeworkModel::lookInFolder()
{
    m_notices += m_sets.takeFrom(m_folder);
    showFirstSet();
}

void HomeworkModel::showFirstSet()
{
    const QList<SetList::Entry> entries = m_sets.entries();
    m_set = entries.isEmpty() ? SetWork() : m_sets.set(entries.first().id).value_or(SetWork());
    if (!entries.isEmpty() && m_set.tasks.isEmpty()) {
        m_notices << tr(
            "The tasks of this set cannot be read from your saves. Open its file again.");
    }
    m_notices.removeDuplicates();
    listTasks();
}

void HomeworkModel::listTasks()
{
    QHash<QString, write::WriteSave> drafts;
    m_tasks.clear();
    for (const SetTask &each : std::as_const(m_set.tasks)) {
        const Game *game = gameToVisit(each);
        const QString saveName =
            game ? write::WriteSave::nameFor(game->id()) : SetList::saveOfDrafts(m_set.id);
        if (!drafts.contains(saveName)) {
            drafts.insert(saveName, m_sets.draftsIn(saveName));
        }
        const write::Attempt attempt =
            drafts[saveName].attempts.value(game ? each.task.savedId() : each.task.id);
        m_tasks << ListedTask{each.task.shown(each.task.title),
                              game ? game->info().title : QString(), !isTest() && attempt.isBegun(),
                              isTest() ? attempt.hasDraft() : attempt.solved};
    }
    Q_EMIT changed();
}

} // namespace glassbox::classroom
