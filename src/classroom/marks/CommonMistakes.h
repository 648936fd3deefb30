#pragma once

#include "Mark.h"

namespace glassbox::marks {

/// Answers to one task that go wrong in the same case and in the same way.
struct CommonMistake {
    QString sentence; ///< In the current language.
    QList<int> pupils = {};
};

class CommonMistakes {
    Q_DECLARE_TR_FUNCTIONS(CommonMistakes)

public:
    /// Of one column, the commonest first. A row that is still empty is passed over.
    static QList<CommonMistake> in(const QList<MarkRow> &rows, qsizetype column);

    /// The kind of slip that is behind every one of these answers, if it is the same. It can take
    /// as long as their checks did.
    static std::optional<task::Mistake::Kind>
    slipBehind(const task::Judge &judge, const QList<Mark> &marks, const Progress &progress);

    /// For a teacher: "Off by one".
    static QString nameOf(task::Mistake::Kind slip);

private:
    static QString sentenceOf(const JudgedAnswer &judged);
};

} // namespace glassbox::marks
