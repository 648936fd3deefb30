#pragma once

#include "Errand.h"
#include "PathProgress.h"

#include <QPointer>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace glassbox::path {

/// A lesson, as the map and the scenes show it.
struct LessonSummary {
    Q_GADGET
    QML_VALUE_TYPE(lessonSummary)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QList<bool> stars MEMBER stars CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)
    Q_PROPERTY(QString thing MEMBER thing CONSTANT)
    Q_PROPERTY(QString thingName MEMBER thingName CONSTANT)

public:
    QString title;
    QString description; ///< For a screen reader: all that its place on the map shows.
    QList<bool> stars;   ///< Whether each task is solved. The harder one comes last.
    bool finished = false;
    QString thing;
    QString thingName;
};

/// The path of lessons for QML. A lesson is named by its place in `lessons`.
class LearningPath : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<glassbox::path::LessonSummary> lessons READ lessons NOTIFY changed)
    Q_PROPERTY(int here READ here NOTIFY changed)
    Q_PROPERTY(int justFinished READ justFinished NOTIFY changed)
    Q_PROPERTY(glassbox::path::Errand *errand READ errand NOTIFY errandChanged)

public:
    LearningPath(SaveFolder &saves, const QStringList &games);
    static LearningPath *create(QQmlEngine *engine, QJSEngine * /*scripts*/);

    [[nodiscard]] QList<LessonSummary> lessons() const { return m_lessons; }
    [[nodiscard]] int here() const { return m_progress.here(); }
    [[nodiscard]] int justFinished() const { return m_progress.justFinished(); }
    Q_INVOKABLE QList<int> lessonsOf(const QString &game) const;

    /// The lesson that earns that thing, or -1.
    Q_INVOKABLE int lessonFor(const QString &thing) const;

    /// Asks for the lesson's first unsolved task. Continue is `open(here)`.
    Q_INVOKABLE void open(int lesson);

    /// Asks for that task. It is path work like any other, but its page leads back.
    Q_INVOKABLE void send(glassbox::path::Errand *errand, const QString &game,
                          const QString &taskId);
    [[nodiscard]] Errand *errand() const { return m_errand; }

    /// Call it with the open game's id, or nothing. An errand is over once its game is left.
    void followGame(const QString &game);

    /// Call it when the language changes.
    void refresh();

Q_SIGNALS:
    void changed();
    void taskChosen(const QString &game, const QString &taskId);
    void errandChanged();

    /// The learner wants to be where the errand began.
    void cameBack();

private:
    [[nodiscard]] LessonSummary summaryOf(int index) const;

    PathProgress m_progress;
    QList<LessonSummary> m_lessons;
    QPointer<Errand> m_errand;
    QString m_errandGame;
};

} // namespace glassbox::path
