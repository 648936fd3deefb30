#pragma once

#include "RuleShape.h"

#include <QList>

namespace glassbox::annalyn {

enum class ExpressionNotation { Words, Logic, Algebra, C, Python, Clojure };

inline constexpr std::array expressionNotations{
    ExpressionNotation::Words, ExpressionNotation::Logic,  ExpressionNotation::Algebra,
    ExpressionNotation::C,     ExpressionNotation::Python, ExpressionNotation::Clojure};

/// A sign, a literal, or the place where a term has just ended.
struct Piece {
    QString text;
    std::optional<Literal> literal = {};
    std::optional<Part> endedTerm = {};
};

/// A rule in a notation. Put end to end, the pieces' texts are the expression.
QList<Piece> piecesOf(Rule rule, ExpressionNotation notation);
QString expressionOf(Rule rule, ExpressionNotation notation);

} // namespace glassbox::annalyn
