#pragma once

#include "Inspector.h"
#include "Task.h"

namespace glassbox::classroom {

/// A variable that a task sets before the program starts: one of some words, or else a number.
struct GivenValue {
    Q_GADGET
    QML_VALUE_TYPE(givenValue)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QStringList words MEMBER words CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString name;
    QStringList words;
    QString text;
};

/// Runs a whole program at full speed beside its editor, on values that the learner chooses.
class ProgramRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SolveWriteModel has one.")
    Q_PROPERTY(glassbox::inside::Inspector *inspector READ inspector CONSTANT)
    Q_PROPERTY(QList<glassbox::classroom::GivenValue> given READ given NOTIFY givenChanged)

public:
    ProgramRun(GameModel &host, const task::Task &task);

    inside::Inspector *inspector() { return &m_inspector; }

    [[nodiscard]] QList<GivenValue> given() const;

    /// Gives false, and changes nothing, if a number is needed and this is none.
    Q_INVOKABLE bool give(int index, const QString &text);
    [[nodiscard]] const task::Case &chosenCase() const { return m_case; }

    void play(program::Tree tree);
    Q_INVOKABLE void stop() { m_inspector.player()->pause(); }

Q_SIGNALS:
    void givenChanged();
    void started();

private:
    task::CaseRules m_rules;
    task::Case m_case;
    inside::Recording m_recording;
    inside::Inspector m_inspector{m_recording};
};

} // namespace glassbox::classroom
