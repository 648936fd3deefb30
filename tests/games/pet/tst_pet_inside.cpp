#include "InsideChecks.h"
#include "PetAlgorithm.h"
#include "PetTesting.h"

using namespace glassbox;
using namespace glassbox::pet;

class PetInsideTest : public QObject {
    Q_OBJECT

    static std::vector<Event> events(const QByteArray &moves)
    {
        std::vector<Event> all;
        for (const char move : moves) {
            all.push_back(eventForKey(static_cast<char32_t>(move)).value());
        }
        return all;
    }

private Q_SLOTS:
    void everyLineIsReachedAndBackThenForwardGivesTheSameState()
    {
        // The starts lie on both sides of each limit, so a wrong number in the listing shows.
        const std::vector<std::pair<Stats, QByteArray>> games{
            {{81, 78, 77, 1, 1, 7}, "b....ffspptb"},
            {{9, 8, 0, 2, 0, 9}, "f.fbt"},
            {{9, 0, 0, 0, 0, 17}, "tt"},
            {{2, 90, 0, 0, 0, 0}, "..."},
        };
        PetAlgorithm algorithm;
        inside::Checks checks;
        for (const auto &[start, moves] : games) {
            algorithm.load({0, start}, events(moves));
            QCOMPARE(algorithm.state().stats, after(start, moves));
            checks.walk(algorithm);
        }
        QCOMPARE(checks.problems(), QStringList());
    }

    void historyStaysBoundedFor100000Updates()
    {
        PetAlgorithm algorithm;
        algorithm.restart({0, {.health = largestStart}});
        for (int update = 0; update < 100'000; ++update) {
            QVERIFY(algorithm.extend());
        }
        QCOMPARE(algorithm.history().eventsBefore(), 100'000 - qint64(historyCapacity));
        QCOMPARE(algorithm.history().stateAt(algorithm.first()).update, 98'000);
    }

    void noUpdateFollowsDeath()
    {
        PetAlgorithm algorithm;
        algorithm.load({0, {1, 90}}, events("."));
        QVERIFY(!algorithm.canExtend());
        QVERIFY(!algorithm.act(Event::Nap));
    }
};

QTEST_GUILESS_MAIN(PetInsideTest)
#include "tst_pet_inside.moc"
