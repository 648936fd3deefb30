#include "AnnalynAlgorithm.h"
#include "InsideChecks.h"

#include <QTest>

#include <algorithm>

using namespace glassbox;
using namespace glassbox::annalyn;

class AnnalynInsideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLineIsReachedAndBackThenForwardGivesTheSameState()
    {
        inside::Checks checks;
        for (const Rule rule : allRules) {
            AnnalynAlgorithm algorithm;
            algorithm.act({rule, Facts()});
            for (int row = 1; row < rowCount; ++row) {
                QVERIFY(algorithm.extend());
            }
            checks.walk(algorithm);
        }
        QCOMPARE(checks.problems(), QStringList());
    }

    // Reading a shape from left to right, with short-circuit, must give just what the rule did.
    void eachRuleIsDrawnAsItRuns()
    {
        for (const Rule rule : allRules) {
            for (int row = 0; row < rowCount; ++row) {
                const Facts facts = Facts::fromRow(row);
                std::map<Part, bool> read;
                const auto holds = [&](const Literal &literal) {
                    return read[literal.part] = facts[literal.fact] != literal.negated;
                };
                const bool whole = std::ranges::any_of(shapeOf(rule).terms, [&](const Term &term) {
                    const bool value = std::ranges::all_of(term.literals, holds);
                    return term.part ? read[*term.part] = value : value;
                });
                read[shapeOf(rule).whole] = whole;

                AnnalynAlgorithm algorithm;
                algorithm.load({}, {{rule, facts}});
                QCOMPARE(algorithm.state().parts, read);
            }
        }
    }

    void aSentenceSaysWhatWasSkipped()
    {
        AnnalynAlgorithm algorithm;
        algorithm.load({}, {{Rule::Free, {.knight = true, .prisoner = true}}});
        QStringList sentences;
        for (Position at = 1; at <= algorithm.last(); ++at) {
            sentences << algorithm.sentenceAt(at);
        }
        QCOMPARE(
            sentences,
            (QStringList{
                "Free: the rule is given the facts of the camp.",
                "The dog is away. That makes this bracket false, so the rest of it is skipped.",
                "The dog is away. So this part is true.",
                "The prisoner is awake. So this part is true.",
                "The knight is awake. That makes the whole rule false, so the rest is skipped."}));
    }
};

QTEST_GUILESS_MAIN(AnnalynInsideTest)
#include "tst_annalyn_inside.moc"
