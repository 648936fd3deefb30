#pragma once

#include "CheckRunner.h"
#include "Inspector.h"
#include "MarkGrid.h"
#include "ReviewRecording.h"

namespace glassbox::marks {

/// One pupil's best answer to one task: its verdict, its code, and its run in the stepper.
/// Nothing here is saved.
class AnswerReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarksModel has one.")
    Q_PROPERTY(glassbox::inside::Inspector *inspector READ inspector CONSTANT)
    Q_PROPERTY(QString pupil READ pupil NOTIFY changed)
    Q_PROPERTY(QString files READ files NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(int standing READ standing NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString slip READ slip NOTIFY changed)
    Q_PROPERTY(int tries READ tries NOTIFY changed)
    Q_PROPERTY(int hints READ hints NOTIFY changed)
    Q_PROPERTY(bool claimFails READ claimFails NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(int dialect READ dialect NOTIFY changed)
    Q_PROPERTY(int problemStart READ problemStart NOTIFY changed)
    Q_PROPERTY(int problemEnd READ problemEnd NOTIFY changed)
    Q_PROPERTY(Run run READ run NOTIFY changed)

public:
    /// What the stepper holds.
    enum class Run { Nothing, Example, Counterexample, Calls };
    Q_ENUM(Run)

    AnswerReview(const MarkGrid &grid, QObject *parent);

    /// The grid's current cell.
    void open();
    void close();
    void retranslate();

    inside::Inspector *inspector() { return &m_inspector; }
    [[nodiscard]] QString pupil() const { return m_pupil.label; }
    [[nodiscard]] QString files() const;
    [[nodiscard]] QString title() const { return m_task.title(); }
    [[nodiscard]] QString text() const { return m_task.text(); }
    [[nodiscard]] int standing() const { return int(standingOf(m_mark)); }
    [[nodiscard]] QString summary() const;

    /// The small slip behind a wrong verdict and its line, once they are found.
    [[nodiscard]] QString slip() const;

    [[nodiscard]] int tries() const { return m_effort.tries; }
    [[nodiscard]] int hints() const { return m_effort.hints; }

    /// The hand-in calls the task solved, and holds no answer that solves it.
    [[nodiscard]] bool claimFails() const;

    [[nodiscard]] QString code() const;
    [[nodiscard]] int dialect() const;
    [[nodiscard]] int problemStart() const { return problemPlace().start; }
    [[nodiscard]] int problemEnd() const { return problemPlace().end; }
    [[nodiscard]] Run run() const { return m_run; }

Q_SIGNALS:
    void changed();

private:
    Run stage();
    [[nodiscard]] program::Span problemPlace() const;

    const MarkGrid &m_grid;
    PupilWork m_pupil;
    TaskColumn m_task;
    Effort m_effort;
    Mark m_mark;
    std::optional<task::Mistake> m_slip;
    Run m_run = Run::Nothing;
    ReviewRecording m_recording;
    inside::Inspector m_inspector{m_recording};
    write::CheckRunner m_runner{this};
};

} // namespace glassbox::marks
