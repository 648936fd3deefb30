#pragma once

#include "Judge.h"

namespace glassbox::marks {

/// How a pupil stands on a task, from the worst to the best.
enum class Standing {
    Untried,
    Unmarked, ///< The teacher lacks the task.
    Refused,  ///< The answer cannot be read, or fails before it can be judged.
    Wrong,
    Undecided, ///< It may be right: Glassbox cannot tell.
    Solved,
};

/// One answer and what its judge said. Equal answers to a task share one.
class JudgedAnswer {
public:
    /// Without an outcome, it is not marked.
    explicit JudgedAnswer(task::Submission answer, std::optional<task::Outcome> outcome = {});

    [[nodiscard]] const task::Submission &answer() const { return m_answer; }
    [[nodiscard]] Standing standing() const;

    // Each is null if there is none.
    [[nodiscard]] const task::Verdict *verdict() const;
    [[nodiscard]] const task::Counterexample *counterexample() const;
    [[nodiscard]] const program::Problem *problem() const;

    /// What the pupil would be told, in the current language.
    [[nodiscard]] QString summary() const;

private:
    task::Submission m_answer;
    std::optional<task::Outcome> m_outcome;
};

/// A pupil's best answer to a task. Null if they gave none.
using Mark = std::shared_ptr<const JudgedAnswer>;

/// One for each column.
using MarkRow = QList<Mark>;

inline Standing standingOf(const Mark &mark)
{
    return mark ? mark->standing() : Standing::Untried;
}

int solvedIn(const MarkRow &row);

class StandingWords {
    Q_DECLARE_TR_FUNCTIONS(StandingWords)

public:
    /// For JSON.
    static QString id(Standing standing);
    static QString name(Standing standing);
};

} // namespace glassbox::marks
