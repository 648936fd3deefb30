#pragma once

#include "ModelRuns.h"

namespace glassbox::classroom {

/// Tells a model solution's results from its prompts and labels, by how they differ between cases.
class ModelOutput {
public:
    ModelOutput(const program::Tree &model, const std::vector<ModelRun> &runs);

    /// Whether it prints more than a prompt between two reads.
    [[nodiscard]] bool hasResultsBeforeReads() const { return m_hasResultsBeforeReads; }

    /// What is compared unless the teacher says otherwise.
    [[nodiscard]] task::Compared usualComparison() const;

    [[nodiscard]] bool printsAnything() const;
    [[nodiscard]] bool printsNumbers() const;

    /// Whether its words say something that its numbers do not, as in “Loss: 5”.
    [[nodiscard]] bool hasTellingWords() const;

    // Each is empty if there is none.
    [[nodiscard]] QString firstFraction() const;
    [[nodiscard]] QString firstSentenceWithNumbers() const; ///< With two or more.

    /// Each once, in the order in which they first appear.
    [[nodiscard]] QStringList words() const;

    /// The lines that it prints only in some cases, without their numbers.
    [[nodiscard]] QStringList phrases() const;

private:
    struct Line {
        QString text;
        QStringList numbers; ///< Not those among the words of a quoted text.
        QString words;       ///< The text without those.
    };
    using Lines = QList<Line>;

    /// What one run printed at one moment, and had read by then.
    struct Piece {
        Lines lines;
        QStringList inputs;
    };

    static QStringList numbersOf(const Lines &lines);
    static bool onlyRepeatNumbers(const QList<Piece> &pieces);
    static bool arePrompts(const QList<Piece> &pieces);
    [[nodiscard]] bool wordsDiffer(bool overlookNumbers, bool overlookLabels) const;

    QList<Lines> m_results; ///< Of each run.
    Lines m_allResults;
    qsizetype m_mostNumbersAtOnce = 0;
    bool m_hasResultsBeforeReads = false;
    bool m_onlyRepeatsNumbers = false;
};

} // namespace glassbox::classroom
