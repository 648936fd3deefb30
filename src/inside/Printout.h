#pragma once

#include "Tokens.h"

namespace glassbox::inside {

/// A listing written out in one notation and the current language.
class Printout {
public:
    struct Line {
        LineId id;
        int depth = 0;
        Tokens tokens;
        Tokens test; ///< The part between backticks. Variables still have their ids.
    };

    Printout() = default;
    Printout(Listing listing, Notation notation);

    const Listing &listing() const { return m_listing; }
    Notation notation() const { return m_notation; }
    const QList<Line> &lines() const { return m_lines; }

    /// The index in lines() of the first one that has this id, or -1.
    qsizetype indexOf(LineId id) const;
    QString codeOf(LineId id) const;

    /// A line's test, as written (`Hunger ≥ 80`) and with values filled in (`83 ≥ 80`).
    QString testOf(LineId id) const;
    QString filledTestOf(LineId id, const Values &values) const;

    QString nameOf(qsizetype variable) const;

    /// A value as this notation writes it. Empty for a variable that has none yet.
    QString show(const Value &value) const;

    /// The rule lines alone, and wrapped into a whole program.
    QString text() const { return indented({}); }
    QString program() const;

private:
    Tokens statement(const QString &code) const;
    Tokens expression(const QString &code) const;
    Tokens named(Tokens tokens) const;
    qsizetype variableOf(const Token &token) const;
    Tokens testTokens(LineId id) const;
    QString indented(const QString &margin) const;

    Listing m_listing;
    Notation m_notation = Notation::Pseudocode;
    QList<Line> m_lines;
};

} // namespace glassbox::inside
