#include "History.h"

#include <QTest>
#include <rapidcheck.h>

using namespace glassbox;

namespace {

// The state is a running total, and an event adds 1 to it that many times, a line each.
using Totals = History<int, int, int>;

void add(Totals &history, Position at, int lines)
{
    int total = history.stateAt(history.settled(at));
    Trace<int, int> trace;
    for (int line = 0; line < lines; ++line) {
        trace.ran(line, ++total);
    }
    history.record(at, lines, trace.steps);
}

} // namespace

class TestHistory : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyHistoryIsItsStart()
    {
        const Totals history(7);
        QCOMPARE(history.first(), history.last());
        QCOMPARE(history.stateAt(0), 7);
    }

    void itKeepsOnlyTheLatestEventsAndSaysWhereTheyStart()
    {
        Totals history(0);
        for (int event = 0; event < 100'000; ++event) {
            add(history, history.last(), 3);
        }
        QCOMPARE(history.last(), 300'000);
        QCOMPARE(history.first(), 294'000);
        QCOMPARE(history.eventsBefore(), 98'000);
        QCOMPARE(history.entryAt(history.first() + 1).number, 98'001);
        QCOMPARE(history.stateAt(history.first()), 294'000);
    }

    void actingInThePastFinishesThatEventAndStartsANewFuture()
    {
        Totals history(0);
        add(history, 0, 3);
        add(history, 3, 5);
        add(history, 1, 2);
        QCOMPARE(history.last(), 5);
        QCOMPARE(history.entryAt(4).event, 2);
        QCOMPARE(history.entryAt(4).number, 2);
    }

    void everyKeptPositionHasItsOwnStateWhateverIsDone()
    {
        QVERIFY(rc::check([] {
            Totals history(0, 0, 4);
            for (int turns = *rc::gen::inRange(0, 40); turns > 0; --turns) {
                const Position back = *rc::gen::arbitrary<bool>() ? *rc::gen::inRange(0, 20) : 0;
                add(history, std::max(history.first(), history.last() - back),
                    *rc::gen::inRange(1, 6));
                RC_ASSERT(history.entryAt(history.last()).number - history.eventsBefore() <= 4);
                for (Position at = history.first(); at <= history.last(); ++at) {
                    RC_ASSERT(history.stateAt(at) == at);
                }
            }
        }));
    }
};

QTEST_APPLESS_MAIN(TestHistory)
#include "tst_history.moc"
