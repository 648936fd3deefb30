#pragma once

#include "Dealer.h"

#include <QHash>

namespace glassbox::paper {

/// Gives a puzzle its one right answer. A rival is the program that another way of filling it in
/// would make, and each rival must go wrong on one of the examples that the sheet shows.
class Rivals {
public:
    static constexpr qsizetype mostExamples = 6;

    /// Whether a run is short enough to be followed, and its result to be printed.
    static bool isHandy(const Question &question);

    /// The first examples of a sheet, which all have one specimen. None if no run is handy.
    static QList<Question> firstExamples(Dealer &dealer);

    /// Whether an example rules it out. If need be, and there is one, it is added.
    bool ruleOut(const QString &rival, const Dealer &dealer, QList<Question> &examples);

private:
    QHash<QString, std::optional<program::Program>> m_read;
};

} // namespace glassbox::paper
