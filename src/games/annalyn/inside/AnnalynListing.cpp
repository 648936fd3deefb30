#include "AnnalynListing.h"

#include "CampWording.h"
#include "RuleShape.h"

namespace glassbox::annalyn {

namespace {

constexpr auto pseudocodeFrame = R"(
// %1
@RULES@

PRINT("knight,archer,prisoner,dog,fast_attack,spy,signal,free")
FOR EACH (knight, archer, prisoner, dog) DO
    PRINT(knight, archer, prisoner, dog, %2)
END FOR
)";

constexpr auto pythonFrame = R"(
# %1
from itertools import product


@RULES@


print("knight,archer,prisoner,dog,fast_attack,spy,signal,free")
for knight, archer, prisoner, dog in product([False, True], repeat=4):
    row = [knight, archer, prisoner, dog,
           can_fast_attack(knight),
           can_spy(knight, archer, prisoner),
           can_signal_prisoner(archer, prisoner),
           can_free_prisoner(knight, archer, prisoner, dog)]
    print(",".join(str(int(value)) for value in row))
)";

constexpr auto cFrame = R"(
// %1
#include <stdbool.h>
#include <stdio.h>

@RULES@

int main(void) {
    puts("knight,archer,prisoner,dog,fast_attack,spy,signal,free");
    for (int row = 0; row < 16; row++) {
        bool knight = row & 8, archer = row & 4, prisoner = row & 2, dog = row & 1;
        printf("%d,%d,%d,%d,%d,%d,%d,%d\n", knight, archer, prisoner, dog,
               can_fast_attack(knight),
               can_spy(knight, archer, prisoner),
               can_signal_prisoner(archer, prisoner),
               can_free_prisoner(knight, archer, prisoner, dog));
    }
    return 0;
}
)";

/// How a notation writes the lines of one `return`.
struct Keywords {
    QString start;
    QString andWord;
    QString orWord;
    QString notWord;
    QString end;
    bool bracketsLongLines = false;
};

QString parametersOf(Rule rule, const QString &type = {})
{
    QStringList names;
    for (const Fact fact : argumentsOf(rule)) {
        names << type + idText(fact);
    }
    return u'(' + names.join(u", ") + u')';
}

QString pseudocodeCallOf(Rule rule)
{
    return CampWording::name(rule).toLower().replace(u' ', u'_') + parametersOf(rule);
}

QString lineOf(const RuleShape &shape, const Term &term, const Literal &literal,
               const Keywords &words)
{
    const bool opensTerm = &literal == &term.literals.front();
    const bool closesTerm = &literal == &term.literals.back();
    const bool first = opensTerm && &term == &shape.terms.front();
    const bool last = closesTerm && &term == &shape.terms.back();
    const bool bracketed = words.bracketsLongLines && !(first && last);

    QString line = first ? words.start : opensTerm ? words.orWord : words.andWord;
    line += QString(int(first && bracketed) + int(opensTerm && term.part), u'(');
    line += u'`' + (literal.negated ? words.notWord : QString()) + idText(literal.fact) + u'`';
    line += QString(int(last && bracketed) + int(closesTerm && term.part), u')');
    return last ? line + words.end : line;
}

QList<inside::Row> rowsOf(Rule rule)
{
    const Keywords pseudocode{"RETURN ", "AND ", "OR ", "NOT ", ""};
    const Keywords python{"return ", "and ", "or ", "not ", "", true};
    const Keywords c{"return ", "&& ", "|| ", "!", ";"};

    const RuleShape &shape = shapeOf(rule);
    QList<inside::Row> rows{{shape.whole, 0, "FUNCTION " + pseudocodeCallOf(rule),
                             "def " + functionNameOf(rule) + parametersOf(rule) + u':',
                             "bool " + functionNameOf(rule) + parametersOf(rule, "bool ") + " {"}};
    for (const Term &term : shape.terms) {
        for (const Literal &literal : term.literals) {
            const bool inBrackets = term.part && &literal != &term.literals.front();
            const int depth = rows.size() == 1 ? 1 : inBrackets ? 3 : 2;
            rows.append({literal.part, depth, lineOf(shape, term, literal, pseudocode),
                         lineOf(shape, term, literal, python), lineOf(shape, term, literal, c)});
        }
    }
    rows.append({inside::noLine, 0, "END FUNCTION", "", "}"});
    return rows;
}

} // namespace

inside::Listing AnnalynListing::make()
{
    inside::Listing listing{.fileName = "annalyn"};
    for (const Fact fact : allFacts) {
        listing.variables.append({idText(fact), CampWording::name(fact).toLower()});
    }
    //: The value that a function gives back.
    listing.variables.append({"result", tr("result")});

    QStringList calls;
    for (const Rule rule : allRules) {
        if (!listing.rows.isEmpty()) {
            listing.rows.append(inside::Row());
        }
        listing.rows << rowsOf(rule);
        listing.unpredictable << shapeOf(rule).whole;
        calls << pseudocodeCallOf(rule);
    }

    const QString comment = tr("True means awake; for the dog, it means here.");
    listing.pseudocodeProgram = QString(pseudocodeFrame).arg(comment, calls.join(u", "));
    listing.pythonProgram = QString(pythonFrame).arg(comment);
    listing.cProgram = QString(cFrame).arg(comment);
    return listing;
}

} // namespace glassbox::annalyn
