#pragma once

#include "EveryCase.h"
#include "Progress.h"
#include "TaskNotation.h"

namespace glassbox::classroom {

class ModelOutput;

/// What decides a task's verdicts, as its teacher gives it.
struct ModelAndRanges {
    task::Submission solution = {{}, task::Notation::Pseudocode};
    QString inputs = {}; ///< For `TypedRanges`.
    std::optional<task::Compared> compared = {};

    bool operator==(const ModelAndRanges &) const = default;
};

/// What is learnt by trying a model solution on every case.
struct ModelStudy {
    /// Where there are more than this and the checker cannot cover them, its sample says too
    /// little.
    static constexpr qint64 mostCases = 1'000'000'000'000;

    struct Sample {
        task::Case given;
        QString result; ///< The part of the output that is compared.
    };

    QStringList ranges;
    task::CaseRules rules = {};
    qint64 cases = 0;       ///< 0 if they have no end.
    bool isCovered = false; ///< The checker tried them all.
    QList<Sample> samples = {};
    QStringList neededWords = {}; ///< Those that an answer must print too.

    /// Ways in which a verdict may not be what the teacher means. Each gives its sentence.
    QList<std::function<QString()>> cautions = {};

    /// It takes as long as a check. A refusal names the case, if it has one.
    static Result<ModelStudy> of(const ModelAndRanges &given, const Progress &progress,
                                 std::int64_t budget = task::CheckOptions::usualBudget);

    /// Those that a model with no given variables can have.
    static QList<task::Compared> comparisons();

    /// How many cases there are.
    [[nodiscard]] QString summary() const;

private:
    [[nodiscard]] QString refusalFor(const task::CaseReport &report, const QString &model) const;
    Result<void> chooseComparison(const ModelOutput &output, std::optional<task::Compared> asked);
    void addCautions(const ModelOutput &output, std::size_t mostReads);

    Q_DECLARE_TR_FUNCTIONS(ModelStudy)
};

} // namespace glassbox::classroom
