#include "RuleExpression.h"

#include "CampWording.h"

namespace glassbox::annalyn {

namespace {

/// What stands before, between and after the things that one operator joins.
struct Joint {
    QString before;
    QString between;
    QString after;
};

struct Style {
    QString (*name)(Fact);
    QString negation; ///< With %1 for the name.
    Joint conjunction;
    Joint disjunction;
    bool bracketsTerms = true;
};

QString letterName(Fact fact)
{
    return idText(fact).left(1).toUpper();
}

Style styleOf(ExpressionNotation notation)
{
    const auto infix = [](const QString &sign) { return Joint{{}, u' ' + sign + u' ', {}}; };
    switch (notation) {
    case ExpressionNotation::Words:
        return {[](Fact fact) { return CampWording::name(fact).toLower(); },
                CampWording::notWord() + " %1", infix(CampWording::andWord()),
                infix(CampWording::orWord())};
    case ExpressionNotation::Logic: return {letterName, "¬%1", infix("∧"), infix("∨")};
    case ExpressionNotation::Algebra:
        return {letterName, "%1\u0305", infix("·"), infix("+"), false};
    case ExpressionNotation::C: return {idText<Fact>, "!%1", infix("&&"), infix("||")};
    case ExpressionNotation::Python: return {idText<Fact>, "not %1", infix("and"), infix("or")};
    case ExpressionNotation::Clojure: break;
    }
    return {[](Fact fact) -> QString { return idText(fact) + u'?'; },
            "(not %1)",
            {"(and ", " ", ")"},
            {"(or ", " ", ")"},
            false};
}

QList<Piece> join(const QList<QList<Piece>> &operands, const Joint &joint)
{
    if (operands.size() == 1) {
        return operands.first();
    }
    QList<Piece> pieces;
    for (const QList<Piece> &operand : operands) {
        pieces << Piece{pieces.isEmpty() ? joint.before : joint.between} << operand;
    }
    return pieces << Piece{joint.after};
}

} // namespace

QList<Piece> piecesOf(Rule rule, ExpressionNotation notation)
{
    const Style style = styleOf(notation);
    QList<QList<Piece>> terms;
    for (const Term &term : shapeOf(rule).terms) {
        QList<QList<Piece>> literals;
        for (const Literal &literal : term.literals) {
            const QString name = style.name(literal.fact);
            literals << QList{Piece{literal.negated ? style.negation.arg(name) : name, literal}};
        }
        Joint joint = style.conjunction;
        if (term.part && style.bracketsTerms) {
            joint = {"(", joint.between, ")"};
        }
        terms << join(literals, joint);
        if (term.part) {
            terms.last() << Piece{{}, {}, term.part};
        }
    }
    return join(terms, style.disjunction);
}

QString expressionOf(Rule rule, ExpressionNotation notation)
{
    QString text;
    for (const Piece &piece : piecesOf(rule, notation)) {
        text += piece.text;
    }
    return text;
}

} // namespace glassbox::annalyn
