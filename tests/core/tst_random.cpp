#include "Random.h"

#include <QTest>
#include <rapidcheck.h>

#include <algorithm>
#include <array>

using glassbox::Random;

class RandomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeedGivesTheSameNumbersInEveryRelease()
    {
        Random random(42);
        QList<qint64> drawn;
        for (int i = 0; i < 8; ++i) {
            drawn << random.between(1, 100);
        }
        QCOMPARE(drawn, (QList<qint64>{6, 16, 19, 72, 78, 6, 43, 44}));
    }

    void aNumberStaysInItsRange()
    {
        QVERIFY(rc::check([](std::int64_t seed, std::int64_t a, std::int64_t b) {
            const std::int64_t low = std::min(a, b);
            const std::int64_t high = std::max(a, b);
            const std::int64_t drawn = Random(seed).between(low, high);
            RC_ASSERT(low <= drawn && drawn <= high);
        }));
    }

    void everyNumberIsAboutAsLikely()
    {
        Random random(7);
        std::array<int, 6> counts{};
        for (int i = 0; i < 60'000; ++i) {
            ++counts.at(static_cast<std::size_t>(random.between(0, 5)));
        }
        for (const int count : counts) {
            QVERIFY(count > 9'600 && count < 10'400);
        }
    }
};

QTEST_APPLESS_MAIN(RandomTest)
#include "tst_random.moc"
