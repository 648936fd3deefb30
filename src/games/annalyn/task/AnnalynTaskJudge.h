#pragma once

#include "AnswerJudge.h"
#include "Marking.h"

namespace glassbox::annalyn {

/// A verdict's details: one for each rule that was asked for.
using Judgements = QList<Judgement>;

/// Judges a task of the kind `rule`.
class AnnalynTaskJudge : public task::AnswerJudge {
    Q_DECLARE_TR_FUNCTIONS(AnnalynTaskJudge)

public:
    /// This, or an `AllRulesJudge`.
    static task::JudgePointer make(const task::Task &task);

    explicit AnnalynTaskJudge(Goal goal)
        : m_goal(goal)
    {
    }

    const Goal &goal() const { return m_goal; }

    answers::Vocabulary vocabulary() const override;
    QStringList names() const override;
    QString withTerms(const QString &text) const override;
    task::Outcome check(const task::Submission &answer, const Progress &progress) const override;
    std::optional<task::WrongRun> wrongRunOf(const task::Submission &answer,
                                             const task::Verdict &verdict) const override;

private:
    static OperatorSet operatorsIn(const task::TaskTable &fields);

    Goal m_goal;
};

/// Judges a task of the kind `rules`: all four, as functions of one file.
class AllRulesJudge : public task::Judge {
    Q_DECLARE_TR_FUNCTIONS(AllRulesJudge)

public:
    static program::Checked<answers::Answer> functionFor(Rule rule, const task::Submission &file);

    QList<task::Notation> notations() const override;
    program::Checked<std::optional<program::Problem>>
    proofread(const task::Submission &answer) const override;
    QString withTerms(const QString &text) const override;
    task::Outcome check(const task::Submission &answer, const Progress &progress) const override;
    std::optional<task::Mistake> mistakeIn(const task::Submission &answer,
                                           const task::Verdict &verdict,
                                           const Progress &progress) const override;
    std::optional<task::WrongRun> wrongRunOf(const task::Submission &answer,
                                             const task::Verdict &verdict) const override;

    /// On the first row that is wrong. There must be one.
    static QString wrongCaseOf(const Judgement &wrong);

private:
    static QString summaryOf(const Judgements &judgements);
};

} // namespace glassbox::annalyn
