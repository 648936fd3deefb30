#include "Marker.h"

#include <QMutex>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <map>

namespace glassbox::marks {

namespace {

/// The pool's threads only judge. All the rest is done on the caller's, so no thread waits for an
/// answer that another is judging: the cells that need it do.
class Marker {
public:
    Marker(const ClassWork &work, const MarkOptions &options)
        : m_work(work)
        , m_options(options)
        , m_rows(work.pupils.size(), MarkRow(work.columns.size()))
        , m_openCells(work.pupils.size(), work.columns.size())
    {
        if (options.threads > 0) {
            m_pool.setMaxThreadCount(options.threads);
        }
        m_pool.setThreadPriority(QThread::LowPriority);
    }

    ClassMarks run()
    {
        for (qsizetype pupil = 0; pupil < m_rows.size(); ++pupil) {
            for (qsizetype column = 0; column < m_work.columns.size(); ++column) {
                goOnWith({pupil, column});
            }
            reportIfMarked(pupil);
        }
        constexpr int mostSilentMilliseconds = 50;
        const auto atFirst = double(m_waitingCells);
        while (m_waitingCells > 0 && m_options.progress(1 - double(m_waitingCells) / atFirst)) {
            if (m_ready.tryAcquire(1, mostSilentMilliseconds)) {
                takeResult();
            }
        }
        m_isOver = true;
        m_pool.clear();
        m_pool.waitForDone();
        return {m_rows, m_checkCount};
    }

private:
    struct Cell {
        qsizetype pupil;
        qsizetype column;
        qsizetype answer = 0; ///< The next to be judged.
    };

    struct Check {
        Mark result;
        QList<Cell> waiting;
    };

    void goOnWith(Cell cell)
    {
        const task::JudgePointer &judge = m_work.columns.at(cell.column).judge;
        const QList<task::Submission> &answers =
            m_work.pupils.at(cell.pupil).efforts.at(cell.column).answers;
        Mark &best = m_rows[cell.pupil][cell.column];
        if (!judge && !answers.isEmpty()) {
            best = std::make_shared<const JudgedAnswer>(answers.first());
        }
        for (; judge && cell.answer < answers.size() && standingOf(best) != Standing::Solved;
             ++cell.answer) {
            Check &check = checkOf(*judge, answers.at(cell.answer), cell.pupil);
            if (!check.result) {
                check.waiting << cell;
                ++m_waitingCells;
                return;
            }
            best = standingOf(check.result) > standingOf(best) ? check.result : best;
        }
        --m_openCells[cell.pupil];
    }

    /// A new one is queued, behind those of the pupils above.
    Check &checkOf(const task::Judge &judge, const task::Submission &answer, qsizetype pupil)
    {
        const auto [entry, isNew] = m_checks[&judge].try_emplace({answer.notation, answer.text});
        Check &check = entry->second;
        if (isNew) {
            ++m_checkCount;
            const auto judgeIt = [this, &judge, &answer, &check] {
                const auto result = std::make_shared<const JudgedAnswer>(
                    answer, judge.check(answer, [this](double) { return !m_isOver; }));
                const QMutexLocker lock(&m_mutex);
                m_results.append({&check, result});
                m_ready.release();
            };
            m_pool.start(judgeIt, -int(pupil));
        }
        return check;
    }

    void takeResult()
    {
        QMutexLocker lock(&m_mutex);
        const auto [check, result] = m_results.takeFirst();
        lock.unlock();
        check->result = result;
        for (const Cell &cell : std::exchange(check->waiting, {})) {
            --m_waitingCells;
            goOnWith(cell);
            reportIfMarked(cell.pupil);
        }
    }

    void reportIfMarked(qsizetype pupil)
    {
        if (m_openCells.at(pupil) == 0 && m_options.rowMarked) {
            m_options.rowMarked(pupil, m_rows.at(pupil));
        }
    }

    const ClassWork &m_work;
    const MarkOptions &m_options;
    QList<MarkRow> m_rows;
    QList<qsizetype> m_openCells; ///< Of each row.
    qsizetype m_waitingCells = 0;
    std::map<const task::Judge *, std::map<std::pair<task::Notation, QString>, Check>> m_checks;
    qsizetype m_checkCount = 0;

    std::atomic<bool> m_isOver = false;
    QMutex m_mutex;
    QList<std::pair<Check *, Mark>> m_results; ///< Guarded by m_mutex.
    QSemaphore m_ready;                        ///< Counts them.
    QThreadPool m_pool;
};

} // namespace

ClassMarks markClass(const ClassWork &work, const MarkOptions &options)
{
    return Marker(work, options).run();
}

} // namespace glassbox::marks
