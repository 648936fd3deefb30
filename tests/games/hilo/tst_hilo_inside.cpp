#include "HiLoAlgorithm.h"
#include "InsideChecks.h"

#include <QTest>

using namespace glassbox;
using namespace glassbox::hilo;

class HiLoInsideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLineOfYouGuessIsReachedAndReplays()
    {
        inside::Checks checks;
        HiLoAlgorithm algorithm;
        for (const Number last : {Number(42), surrender}) {
            algorithm.start({{.secret = 42}});
            for (const Number guess : {Number(50), Number(25), last}) {
                QVERIFY(algorithm.act({guess}));
                algorithm.setPosition(algorithm.last());
            }
            QVERIFY(!algorithm.act({7}));
            checks.walk(algorithm);
        }
        QCOMPARE(checks.problems(), QStringList());
    }

    void everyLineOfTheComputerPlayingBothIsReachedAndReplays()
    {
        inside::Checks checks;
        HiLoAlgorithm algorithm;
        for (const Picker picker : {pickAtRandom, pickByHalving}) {
            for (const Number maxTries : {0, 2, 100}) {
                algorithm.start({{.seed = 8}, picker, maxTries});
                while (algorithm.extend()) {
                }
                checks.walk(algorithm);
            }
        }
        QCOMPARE(checks.problems(), QStringList());
    }

    void anotherGuessInThePastStartsANewFuture()
    {
        HiLoAlgorithm algorithm;
        algorithm.start({{.secret = 42}});
        algorithm.load(algorithm.state(), {{50}, {25}, {42}});
        algorithm.setPosition(1);
        algorithm.act({40});
        algorithm.setPosition(algorithm.last());
        QVERIFY(algorithm.turns(10)
                == (std::vector<Turn>{{50, Reply::TooHigh}, {40, Reply::TooLow}}));
    }
};

QTEST_GUILESS_MAIN(HiLoInsideTest)
#include "tst_hilo_inside.moc"
