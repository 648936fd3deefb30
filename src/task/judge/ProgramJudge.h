#pragma once

#include "Judge.h"

namespace glassbox::task {

/// Runs a whole program beside the task's model solution. A verdict's details are a `CaseReport`.
class ProgramJudge : public Judge {
    Q_DECLARE_TR_FUNCTIONS(ProgramJudge)

public:
    /// Throws a `TaskError` if the model solution cannot be read.
    explicit ProgramJudge(const Task &task, int threads = 0);

    QList<Notation> notations() const override;
    program::Checked<std::optional<program::Problem>>
    proofread(const Submission &answer) const override;
    Outcome check(const Submission &answer, const Progress &progress) const override;
    std::optional<Mistake> mistakeIn(const Submission &answer, const Verdict &verdict,
                                     const Progress &progress) const override;
    program::Checked<program::Tree> treeOf(const Submission &answer) const override;
    QString withTerms(const QString &text) const override;

    const CaseRules &rules() const { return m_rules; }
    const program::Tree &model() const { return m_model; }

private:
    CaseRules m_rules;
    program::Tree m_model;
    QList<Notation> m_notations;
    int m_threads;
    bool m_isPrinted;
    bool m_hasLocalPhrases;
    bool m_isTeachers;
};

} // namespace glassbox::task
