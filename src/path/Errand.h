#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace glassbox::path {

/// A visit to one task from somewhere other than the path, such as a set of work. The task's page
/// then offers the way back in place of its lesson's other tasks.
class Errand : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whoever sends the learner has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)

public:
    using QObject::QObject;

    /// The list that the task is in, and its place there from 1.
    void describe(const QString &title, int number, int count);

    Q_INVOKABLE void leave() { Q_EMIT ended(); }
    Q_INVOKABLE void goOn();

Q_SIGNALS:
    void changed();
    void ended();

    /// Follows `ended` if the learner asked for the next task.
    void nextWanted();

private:
    QString m_title;
    int m_number = 0;
    int m_count = 0;
};

} // namespace glassbox::path
