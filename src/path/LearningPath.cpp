#include "LearningPath.h"

#include "EngineSingleton.h"
#include "Things.h"

#include <QLocale>

#include <algorithm>

namespace glassbox::path {

LearningPath::LearningPath(SaveFolder &saves, const QStringList &games)
    : m_progress(saves, games)
{
    connect(&m_progress, &PathProgress::changed, this, &LearningPath::refresh);
    refresh();
}

LearningPath *LearningPath::create(QQmlEngine *engine, QJSEngine * /*scripts*/)
{
    return providedSingleton<LearningPath>(*engine);
}

QList<int> LearningPath::lessonsOf(const QString &game) const
{
    QList<int> found;
    for (int index = 0; index < m_lessons.size(); ++index) {
        if (m_progress.lessons().at(index).game == game) {
            found << index;
        }
    }
    return found;
}

int LearningPath::lessonFor(const QString &thing) const
{
    const auto found = std::ranges::find(m_lessons, thing, &LessonSummary::thing);
    return found == m_lessons.end() ? -1 : static_cast<int>(found - m_lessons.begin());
}

void LearningPath::open(int lesson)
{
    const task::Lesson &chosen = m_progress.lessons().at(lesson);
    m_progress.workOn(lesson);
    Q_EMIT taskChosen(chosen.game, m_progress.nextTaskOf(chosen));
}

void LearningPath::send(Errand *errand, const QString &game, const QString &taskId)
{
    Q_EMIT taskChosen(game, taskId);
    m_errand = errand;
    m_errandGame = game;
    connect(errand, &Errand::ended, this, &LearningPath::cameBack, Qt::UniqueConnection);
    Q_EMIT errandChanged();
}

void LearningPath::followGame(const QString &game)
{
    if (m_errand && game != m_errandGame) {
        m_errand->disconnect(this);
        m_errand = nullptr;
        Q_EMIT errandChanged();
    }
}

void LearningPath::refresh()
{
    m_lessons.resize(m_progress.lessons().size());
    for (int index = 0; index < m_lessons.size(); ++index) {
        m_lessons[index] = summaryOf(index);
    }
    Q_EMIT changed();
}

LessonSummary LearningPath::summaryOf(int index) const
{
    const task::Lesson &lesson = m_progress.lessons().at(index);
    const Thing thing = thingFor(lesson.reward);
    const bool finished = m_progress.isFinished(lesson);
    QList<bool> stars;
    for (const QString &id : lesson.tasks) {
        stars << m_progress.isSolved(id);
    }

    QStringList said{
        tr("Stars: %1 of %2.")
            .arg(QLocale().toString(stars.count(true)), QLocale().toString(stars.size())),
        (finished ? tr("Earned: %1.") : tr("To earn: %1.")).arg(thing.name)};
    if (index == here()) {
        said.prepend(tr("You are here."));
    }
    return {lesson.title(), said.join(u' '), stars, finished, thing.id, thing.name};
}

} // namespace glassbox::path
