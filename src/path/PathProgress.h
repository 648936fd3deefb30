#pragma once

#include "Lessons.h"

#include <QObject>
#include <QSet>

namespace glassbox {
class SaveFolder;
}

namespace glassbox::path {

/// How far the learner has come. It follows the games' drafts saves, and needs none of their
/// models.
class PathProgress : public QObject {
    Q_OBJECT

public:
    /// Make it before the games' models, so that it hears what they load.
    PathProgress(SaveFolder &saves, const QStringList &games, QObject *parent = nullptr);

    /// Those of the games that this build has.
    [[nodiscard]] const QList<task::Lesson> &lessons() const { return m_lessons; }

    [[nodiscard]] bool isSolved(const QString &taskId) const { return m_solved.contains(taskId); }

    /// Whether all its tasks are solved, apart from the harder one.
    [[nodiscard]] bool isFinished(const task::Lesson &lesson) const;

    /// Its first unsolved task; or its first, if all are solved.
    [[nodiscard]] QString nextTaskOf(const task::Lesson &lesson) const;

    /// The first unfinished lesson from the one that was last worked on, going round. Once all are
    /// finished, the first whose harder task is left.
    [[nodiscard]] int here() const;
    void workOn(int lesson);

    /// The lesson that the open task has just finished, or -1.
    [[nodiscard]] int justFinished() const { return m_justFinished; }

Q_SIGNALS:
    void changed();

private:
    void load();

    /// Gives the id of the open task, or nothing if the save is not a game's drafts.
    QString read(const QString &saveName, const QJsonObject &fields);
    void followLoad(const QString &saveName, const QJsonObject &fields);
    void followSave(const QString &saveName, const QJsonObject &fields);

    SaveFolder &m_saves;
    QStringList m_games;
    QList<task::Lesson> m_lessons;
    QSet<QString> m_solved;
    QString m_openTask;
    int m_lastWorkedOn = 0;
    int m_justFinished = -1;
};

} // namespace glassbox::path
