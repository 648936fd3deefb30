#pragma once

#include "AnswerJudge.h"
#include "PetJudge.h"
#include "PetRules.h"

namespace glassbox::pet {

/// What a task asks of a caretaker.
struct Goal {
    Stats start{};
    std::optional<Event> forbidden{};
    bool needsProof = true; ///< If not, a pet that is alive at the limit solves it too.

    bool isMetBy(const Fate &fate) const
    {
        return needsProof ? fate.kind == Fate::Kind::Forever : fate.kind != Fate::Kind::Dies;
    }
};

/// The pet of a whole program's case. A stat that is not given is a new pet's.
Stats statsGivenIn(const task::Case &given, const task::CaseRules &rules);

/// Judges a task of the kind `caretaker`. A verdict that is shown has a `Story` as its details.
class PetTaskJudge : public task::AnswerJudge {
    Q_DECLARE_TR_FUNCTIONS(PetTaskJudge)

public:
    static task::JudgePointer make(const task::Task &task);

    explicit PetTaskJudge(Goal goal)
        : m_goal(goal)
    {
    }

    const Goal &goal() const { return m_goal; }

    answers::Vocabulary vocabulary() const override;
    QStringList names() const override;
    task::Outcome check(const task::Submission &answer, const Progress &progress) const override;
    task::Outcome checkToShow(const task::Submission &answer,
                              const Progress &progress) const override;
    std::optional<task::WrongRun> wrongRunOf(const task::Submission &answer,
                                             const task::Verdict &verdict) const override;

private:
    task::Outcome judge(const answers::Answer &caretaker, const Progress &progress) const;
    static QStringList namesInCode();

    Goal m_goal;
};

} // namespace glassbox::pet
