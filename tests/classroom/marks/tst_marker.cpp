#include "Marker.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace glassbox;
using namespace glassbox::marks;

namespace {

/// Judges by the answer's first word, and counts its checks.
class WordJudge : public task::Judge {
public:
    QList<task::Notation> notations() const override { return {task::Notation::Auto}; }

    program::Checked<std::optional<program::Problem>>
    proofread(const task::Submission & /*answer*/) const override
    {
        return std::nullopt;
    }

    task::Outcome check(const task::Submission &answer, const Progress &progress) const override
    {
        ++checks;
        const QString word = answer.text.section(u' ', 0, 0);
        while (word == u"endless" && progress(0)) {
            QThread::yieldCurrentThread();
        }
        if (word == u"opens") {
            gate.release();
        }
        const bool isLetIn = word == u"waits" && gate.tryAcquire(1, 20'000);
        return task::Verdict{.solved = word == u"right" || isLetIn,
                             .isUndecided = word == u"undecided"};
    }

    mutable std::atomic<int> checks = 0;
    mutable QSemaphore gate;
};

/// One task, and a pupil for each list of answers.
ClassWork classOf(const task::JudgePointer &judge, const QList<QStringList> &answers)
{
    ClassWork work{{TaskColumn{.set = {}, .id = "task", .judge = judge}}};
    for (const QStringList &texts : answers) {
        Effort effort;
        for (const QString &text : texts) {
            effort.answers << task::Submission{text};
        }
        work.pupils << PupilWork{.id = {}, .name = {}, .efforts = {effort}};
    }
    return work;
}

QStringList bestAnswersIn(const ClassMarks &marks)
{
    QStringList texts;
    for (const MarkRow &row : marks.rows) {
        texts << (row.first() ? row.first()->answer().text : QString());
    }
    return texts;
}

} // namespace

class TestMarker : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judgesEqualAnswersOnceAndNoneAfterARightOne()
    {
        const auto judge = std::make_shared<const WordJudge>();
        const ClassMarks marks = markClass(
            classOf(judge, {{"right", "never judged"}, {"wrong", "right"}, {"wrong"}, {"right"}}));
        QCOMPARE(judge->checks, 2);
        QCOMPARE(marks.judgedAnswers, 2);
        QCOMPARE(bestAnswersIn(marks), QStringList({"right", "right", "wrong", "right"}));
    }

    void keepsTheFirstOfTheBestWithAnyNumberOfThreads()
    {
        const ClassWork work =
            classOf(std::make_shared<const WordJudge>(), {{"wrong 1", "wrong 2"},
                                                          {"wrong 2", "wrong 1"},
                                                          {"wrong 1", "undecided", "wrong 3"},
                                                          {"undecided", "right 2", "right 1"},
                                                          {}});
        for (int threads = 1; threads <= 8; ++threads) {
            QCOMPARE(bestAnswersIn(markClass(work, {.threads = threads})),
                     QStringList({"wrong 1", "wrong 2", "undecided", "right 2", ""}));
        }
    }

    void givesNoThreadToWaitingForAnEqualAnswer()
    {
        const ClassWork work =
            classOf(std::make_shared<const WordJudge>(), {{"waits"}, {"waits"}, {"opens"}});
        const ClassMarks marks = markClass(work, {.threads = 2});
        QCOMPARE(standingOf(marks.rows.at(0).first()), Standing::Solved);
        QCOMPARE(standingOf(marks.rows.at(1).first()), Standing::Solved);
    }

    void tellsOfEachRowOnceAndCanBeCancelledInACheck()
    {
        const ClassWork work = classOf(std::make_shared<const WordJudge>(),
                                       {{"endless"}, {"wrong", "right"}, {}, {"wrong"}});
        QList<qsizetype> told;
        markClass(work, {.progress = [&](double) { return told.size() < 3; },
                         .rowMarked = [&](qsizetype pupil, const MarkRow &) { told << pupil; },
                         .threads = 2});
        std::ranges::sort(told);
        QCOMPARE(told, QList<qsizetype>({1, 2, 3}));
    }
};

QTEST_GUILESS_MAIN(TestMarker)
#include "tst_marker.moc"
