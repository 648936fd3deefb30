#include "PathProgress.h"

#include "SaveField.h"
#include "SaveFolder.h"
#include "WriteSave.h"

#include <algorithm>

namespace glassbox::path {

namespace {

constexpr QLatin1String draftsSuffix("-write");
constexpr auto placeSave = "path";
constexpr int placeVersion = 1;

std::optional<QString> decodePlace(const QJsonObject &fields)
{
    const SaveField in(fields);
    return in.ifSound(in["lesson"].text());
}

} // namespace

PathProgress::PathProgress(SaveFolder &saves, const QStringList &games, QObject *parent)
    : QObject(parent)
    , m_saves(saves)
    , m_games(games)
    , m_lessons(task::lessons())
{
    m_lessons.removeIf([&](const task::Lesson &lesson) { return !games.contains(lesson.game); });

    // Read once and then followed, so that work which the disk has not taken counts too.
    connect(&saves, &SaveFolder::loaded, this, &PathProgress::followLoad);
    connect(&saves, &SaveFolder::saved, this, &PathProgress::followSave);
    connect(&saves, &SaveFolder::opened, this, &PathProgress::load);
    load();
}

void PathProgress::load()
{
    m_solved.clear();
    m_openTask.clear();
    m_justFinished = -1;
    for (const QString &game : std::as_const(m_games)) {
        m_saves.load(game + draftsSuffix, write::WriteSave::version, write::WriteSave::decode);
    }

    const QString last = m_saves.load(placeSave, placeVersion, decodePlace).value_or(QString());
    const auto found = std::ranges::find(m_lessons, last, &task::Lesson::id);
    m_lastWorkedOn = found == m_lessons.end() ? 0 : static_cast<int>(found - m_lessons.begin());
    Q_EMIT changed();
}

bool PathProgress::isFinished(const task::Lesson &lesson) const
{
    return std::ranges::all_of(lesson.neededTasks(),
                               [this](const QString &id) { return isSolved(id); });
}

QString PathProgress::nextTaskOf(const task::Lesson &lesson) const
{
    const auto unsolved =
        std::ranges::find_if_not(lesson.tasks, [this](const QString &id) { return isSolved(id); });
    return unsolved == lesson.tasks.end() ? lesson.tasks.first() : *unsolved;
}

int PathProgress::here() const
{
    const auto count = static_cast<int>(m_lessons.size());
    int withHarderLeft = -1;
    for (int ahead = 0; ahead < count; ++ahead) {
        const int index = (m_lastWorkedOn + ahead) % count;
        if (!isFinished(m_lessons[index])) {
            return index;
        }
        if (withHarderLeft < 0 && !isSolved(m_lessons[index].harderTask())) {
            withHarderLeft = index;
        }
    }
    return withHarderLeft < 0 ? count - 1 : withHarderLeft;
}

void PathProgress::workOn(int lesson)
{
    if (std::exchange(m_lastWorkedOn, lesson) != lesson) {
        m_saves.save(placeSave, placeVersion, {{"lesson", m_lessons.at(lesson).id}});
        Q_EMIT changed();
    }
}

QString PathProgress::read(const QString &saveName, const QJsonObject &fields)
{
    const std::optional<write::WriteSave> drafts =
        saveName.endsWith(draftsSuffix) ? write::WriteSave::decode(fields) : std::nullopt;
    if (!drafts) {
        return {};
    }
    const QString prefix = saveName.chopped(draftsSuffix.size()) + u'-';
    m_solved.removeIf([&](const QString &id) { return id.startsWith(prefix); });
    for (auto [id, attempt] : drafts->attempts.asKeyValueRange()) {
        if (attempt.solved) {
            m_solved << prefix + id;
        }
    }
    return prefix + drafts->current;
}

void PathProgress::followLoad(const QString &saveName, const QJsonObject &fields)
{
    if (!read(saveName, fields).isEmpty()) {
        Q_EMIT changed();
    }
}

void PathProgress::followSave(const QString &saveName, const QJsonObject &fields)
{
    const QSet<QString> before = m_solved;
    const QString open = read(saveName, fields);
    if (open.isEmpty() || (open == m_openTask && m_solved == before)) {
        return;
    }
    m_openTask = open;
    m_justFinished = -1;
    for (int index = 0; index < m_lessons.size(); ++index) {
        const task::Lesson &lesson = m_lessons.at(index);
        if (lesson.tasks.contains(open)) {
            const bool finishes =
                !before.contains(open) && open != lesson.harderTask() && isFinished(lesson);
            m_justFinished = finishes ? index : -1;
            workOn(index);
        }
    }
    Q_EMIT changed();
}

} // namespace glassbox::path
