#include "SetModel.h"

#include "Catalogue.h"
#include "DeskDialogs.h"
#include "Lessons.h"
#include "Numbers.h"
#include "SaveField.h"
#include "TaskFile.h"

namespace glassbox::classroom {

namespace {

QStringList taskIdsOf(const TaskRows::Row &row)
{
    return row.isLesson ? std::ranges::find(task::lessons(), row.id, &task::Lesson::id)->tasks
                        : QStringList(row.id);
}

} // namespace

QJsonObject SetModel::Draft::encode() const
{
    QJsonObject fields = set.encode();
    fields["otherId"] = otherId;
    return fields;
}

std::optional<SetModel::Draft> SetModel::Draft::decode(const QJsonObject &fields)
{
    if (fields.isEmpty()) {
        return Draft();
    }
    const SaveField in(fields);
    Draft draft{{in["id"].text(), in["title"].text(), in["test"].truth()}, in["otherId"].text()};
    if (!in["tasks"].items().isEmpty()) {
        const Result<SetWork> set = SetWork::decode(fields);
        draft.set.tasks = in.require(set.has_value()) ? set->tasks : QList<SetTask>();
    }
    return in.ifSound(draft);
}

DeskTab SetModel::tab()
{
    return {.id = "sets",
            .icon = "flag",
            .title = [] { return tr("Set work"); },
            .qmlModule = "Glassbox.Sets",
            .makeModel = [](const Desk &desk) { return std::make_unique<SetModel>(desk); }};
}

SetModel::SetModel(const Desk &desk)
    : DraftTab(desk.saves, "set-draft",
               [](const QJsonObject &fields) { return Draft::decode(fields).has_value(); })
    , m_desk(desk)
{
    connect(&desk.shelf, &Shelf::changed, this, &SetModel::refresh);
    connect(&desk.shelf, &Shelf::changed, this, &DraftTab::stateChanged);
    connect(this, &PageModel::languageChanged, this, &SetModel::refresh);
    SetModel::showDraft();
}

void SetModel::showDraft()
{
    m_draft = Draft::decode(draft()).value();
    refresh();
}

bool SetModel::isBlank() const
{
    return title().isEmpty() && m_draft.set.tasks.isEmpty();
}

void SetModel::edited()
{
    editDraft(m_draft.encode());
    refresh();
}

void SetModel::setTitle(const QString &title)
{
    m_draft.set.title = title.left(SetWork::longestTitle);
    edited();
}

void SetModel::setTest(bool isTest)
{
    if (std::exchange(m_draft.set.isTest, isTest) != isTest) {
        std::swap(m_draft.set.id, m_draft.otherId);
        edited();
    }
}

bool SetModel::isMending() const
{
    return std::ranges::count(m_desk.shelf.sets(), m_draft.set.id, &SetWork::id) > 0;
}

void SetModel::makeAnother()
{
    m_draft.set.id = SetWork::freshId();
    m_draft.otherId = SetWork::freshId();
    edited();
}

void SetModel::setSource(Source source)
{
    m_source = source;
    if (source == Examples && m_examples.isEmpty()) {
        m_examples = task::exampleTasks();
    }
    refresh();
}

bool SetModel::has(const QString &id) const
{
    return std::ranges::any_of(m_draft.set.tasks,
                               [&](const SetTask &each) { return each.task.id == id; });
}

void SetModel::togglePicked(int row)
{
    const TaskRows::Row offered = m_offered.at(row);
    const QStringList ids = taskIdsOf(offered);
    if (offered.isPicked) {
        m_draft.set.tasks.removeIf([&](const SetTask &each) { return ids.contains(each.task.id); });
        edited();
    } else {
        pick(ids);
    }
}

void SetModel::pick(const QStringList &ids)
{
    const QList<SetTask> &own = m_desk.shelf.tasks();
    QList<SetTask> tasks = m_draft.set.tasks;
    for (const QString &id : ids) {
        if (has(id)) {
            continue;
        }
        const auto found =
            std::ranges::find(own, id, [](const SetTask &each) { return each.task.id; });
        if (m_source == OwnTasks && found != own.end()) {
            tasks << *found;
        } else if (const std::optional<task::Task> builtIn = task::builtInTask(id)) {
            tasks << SetTask{*builtIn};
        }
    }
    if (tasks.size() > SetWork::mostTasks) {
        noteRefusal(SetWork::tr("A set needs at least one task, and at most %1.")
                        .arg(formatDigits(SetWork::mostTasks)));
        return;
    }
    m_draft.set.tasks = tasks;
    edited();
}

void SetModel::toggleOpen(int row)
{
    const TaskRows::Row lesson = m_offered.at(row);
    if (lesson.isLesson && !m_openLessons.remove(lesson.id)) {
        for (const QString &id : taskIdsOf(lesson)) {
            m_openLessons[lesson.id] << task::builtInTask(id).value();
        }
    }
    refresh();
}

void SetModel::move(int from, int to)
{
    if (std::min(from, to) >= 0 && std::max(from, to) < m_draft.set.tasks.size()) {
        m_draft.set.tasks.move(from, to);
        edited();
    }
}

void SetModel::remove(int row)
{
    if (row >= 0 && row < m_draft.set.tasks.size()) {
        m_draft.set.tasks.removeAt(row);
        edited();
    }
}

TaskRows::Row SetModel::rowOf(const task::Task &task) const
{
    return {task.id, task.shown(task.title).simplified(), task.shown(task.text).simplified(),
            has(task.id)};
}

QList<TaskRows::Row> SetModel::offeredRows() const
{
    QList<TaskRows::Row> rows;
    if (m_source == Examples) {
        for (const task::Task &example : m_examples) {
            rows << rowOf(example);
        }
    } else if (m_source == OwnTasks) {
        const QStringList titles = m_desk.shelf.taskTitles();
        for (const SetTask &own : m_desk.shelf.tasks()) {
            rows << rowOf(own.task);
            rows.last().title = titles[rows.size() - 1];
        }
    } else {
        int number = 0;
        for (const task::Lesson &lesson : task::lessons()) {
            const auto count =
                std::ranges::count_if(lesson.tasks, [this](const QString &id) { return has(id); });
            rows << TaskRows::Row{.id = lesson.id,
                                  .title = formatDigits(++number) + ". " + lesson.title(),
                                  .detail = formatDigits(count) + u'/'
                                            + formatDigits(lesson.tasks.size()),
                                  .isPicked = count == lesson.tasks.size(),
                                  .isLesson = true,
                                  .isOpen = m_openLessons.contains(lesson.id)};
            for (const task::Task &task : m_openLessons.value(lesson.id)) {
                rows << rowOf(task);
            }
        }
    }
    return rows;
}

void SetModel::refresh()
{
    QList<TaskRows::Row> rows;
    for (const SetTask &each : std::as_const(m_draft.set.tasks)) {
        rows << rowOf(each.task);
    }
    m_picked.assign(rows);
    m_offered.assign(offeredRows());
    Q_EMIT changed();
}

void SetModel::open()
{
    DeskDialogs::askForFile(this, tr("Open a set to mend it"), folder(),
                            u'*' + QString(SetWork::suffix),
                            [this](const QString &path) { openFile(path); });
}

void SetModel::addFile()
{
    DeskDialogs::askForFile(this, tr("Add a task file…"), folder(),
                            u'*' + QString(task::TaskFile::suffix),
                            [this](const QString &path) { addTaskFile(path); });
}

void SetModel::openFile(const QString &path)
{
    if (path.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)) {
        addTaskFile(path);
    } else if (const Result<SetWork> set = SetWork::load(path)) {
        m_desk.shelf.put(*set);
        replaceDraft(Draft{*set}.encode());
    } else {
        noteRefusal(set.error());
    }
}

void SetModel::addTaskFile(const QString &path)
{
    const Result<SetTask> own = SetTask::load(path);
    const auto judge = own.and_then(
        [this](const SetTask &each) { return task::judgeFor(each.task, m_desk.judges); });
    if (!judge) {
        noteRefusal(judge.error());
        return;
    }
    m_desk.shelf.put(*own);
    m_source = OwnTasks;
    // A file that was mended in an editor has kept its id.
    for (SetTask &each : m_draft.set.tasks) {
        if (each.task.id == own->task.id) {
            each = *own;
        }
    }
    pick({own->task.id});
}

void SetModel::offerShelf(QPointF onScreen)
{
    QList<DeskDialogs::Shelved> entries;
    for (const SetWork &set : m_desk.shelf.sets()) {
        entries << DeskDialogs::Shelved{set.isTest ? tr("%1 (test)").arg(set.title) : set.title,
                                        [this, set] { replaceDraft(Draft{set}.encode()); },
                                        [this, id = set.id] { m_desk.shelf.removeSet(id); }};
    }
    DeskDialogs::offerMenu(this, onScreen, entries);
}

void SetModel::save()
{
    if (title().trimmed().isEmpty()) {
        noteRefusal(tr("Give the set a title first."));
    } else if (m_draft.set.tasks.isEmpty()) {
        noteRefusal(tr("Pick at least one task first."));
    } else {
        DeskDialogs::askWhereToSave(this, tr("Save the set"), suggestedPath(SetWork::suffix),
                                    [this](const QString &path) { saveAs(path); });
    }
}

void SetModel::saveAs(const QString &path)
{
    SetWork set = m_draft.set;
    set.title = set.title.trimmed();
    if (const Result<void> written = set.write(path); !written) {
        noteRefusal(written.error());
        return;
    }
    m_desk.shelf.put(set);
    noteSaved(path, [] {
        return tr(
            "Pupils open it with a double click or from the Game menu, or find it on the home screen if it lies beside Glassbox on a USB stick.");
    });
}

} // namespace glassbox::classroom
