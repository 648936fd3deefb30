#pragma once

#include "AnswerJudge.h"
#include "Goal.h"

namespace glassbox::hilo {

using SharedReport = std::shared_ptr<const StrategyReport>;

/// Judges a task of the kind `strategy`. A verdict's details are a `SharedReport`.
class HiLoTaskJudge : public task::AnswerJudge {
    Q_DECLARE_TR_FUNCTIONS(HiLoTaskJudge)

public:
    static task::JudgePointer make(const task::Task &task);

    explicit HiLoTaskJudge(Goal goal)
        : m_goal(goal)
    {
    }

    const Goal &goal() const { return m_goal; }

    answers::Vocabulary vocabulary() const override;
    task::Outcome check(const task::Submission &answer, const Progress &progress) const override;
    std::optional<task::WrongRun> wrongRunOf(const task::Submission &answer,
                                             const task::Verdict &verdict) const override;

private:
    static QString summaryOf(const Goal &goal, const StrategyReport &report);
    static QString shortfall(Goal::Part missed, const Goal &goal, const StrategyReport &report);

    Goal m_goal;
};

} // namespace glassbox::hilo
