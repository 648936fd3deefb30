#include "Mark.h"

#include <array>

namespace glassbox::marks {

JudgedAnswer::JudgedAnswer(task::Submission answer, std::optional<task::Outcome> outcome)
    : m_answer(std::move(answer))
    , m_outcome(std::move(outcome))
{
}

Standing JudgedAnswer::standing() const
{
    if (const task::Verdict *given = verdict()) {
        return given->solved        ? Standing::Solved
               : given->isUndecided ? Standing::Undecided
                                    : Standing::Wrong;
    }
    if (const program::Problem *refusal = problem()) {
        return refusal->cause->isGlassboxLimit ? Standing::Undecided : Standing::Refused;
    }
    return Standing::Unmarked;
}

const task::Verdict *JudgedAnswer::verdict() const
{
    return m_outcome && m_outcome->has_value() ? &m_outcome->value() : nullptr;
}

const task::Counterexample *JudgedAnswer::counterexample() const
{
    const task::Verdict *given = verdict();
    const auto *report =
        given != nullptr ? std::any_cast<task::CaseReport>(&given->details) : nullptr;
    return report != nullptr && report->verdict == task::CaseVerdict::Wrong
               ? &*report->counterexample
               : nullptr;
}

const program::Problem *JudgedAnswer::problem() const
{
    if (m_outcome && !m_outcome->has_value()) {
        return &m_outcome->error();
    }
    const task::Counterexample *found = counterexample();
    return found != nullptr && found->problem ? &*found->problem : nullptr;
}

QString JudgedAnswer::summary() const
{
    if (const task::Verdict *given = verdict()) {
        return given->wrongCase ? given->wrongCase() : given->summary();
    }
    return problem() != nullptr ? problem()->messageWithPlace() : QString();
}

int solvedIn(const MarkRow &row)
{
    return int(std::ranges::count(row, Standing::Solved, standingOf));
}

QString StandingWords::id(Standing standing)
{
    constexpr std::array ids{"untried", "not-marked", "error", "wrong", "undecided", "solved"};
    return ids.at(std::size_t(standing));
}

QString StandingWords::name(Standing standing)
{
    switch (standing) {
    case Standing::Untried: return tr("No answer");
    case Standing::Unmarked: return tr("Not marked");
    case Standing::Refused: return tr("Does not run");
    case Standing::Wrong: return tr("Wrong");
    //: Glassbox cannot tell whether an answer is right.
    case Standing::Undecided: return tr("Undecided");
    case Standing::Solved: break;
    }
    return tr("Solved");
}

} // namespace glassbox::marks
