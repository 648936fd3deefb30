#include "TaskReview.h"

namespace glassbox::marks {

TaskReview::TaskReview(const MarkGrid &grid, QObject *parent)
    : QObject(parent)
    , m_grid(grid)
{
}

void TaskReview::open()
{
    m_column = m_grid.column();
    m_task = m_grid.work()->columns.at(m_column);
    m_rows = m_grid.rows();
    m_slips.clear();
    retranslate();
    nameFrom(0);
}

void TaskReview::close()
{
    m_runner.cancel();
    m_rows.clear();
}

void TaskReview::retranslate()
{
    m_mistakes.clear();
    for (const auto &[sentence, pupils] : CommonMistakes::in(m_rows, m_column)) {
        const auto slip = m_slips.constFind(pupils.first());
        ShownMistake shown{slip == m_slips.cend() ? QString() : CommonMistakes::nameOf(*slip),
                           sentence, pupils};
        for (const int pupil : pupils) {
            shown.names << m_grid.work()->pupils.at(pupil).label;
        }
        m_mistakes << shown;
    }
    Q_EMIT changed();
}

/// One after another, so that the commonest has its name first.
void TaskReview::nameFrom(qsizetype mistake)
{
    if (mistake >= m_mistakes.size()) {
        m_runner.cancel();
        Q_EMIT changed();
        return;
    }
    const QList<int> pupils = m_mistakes.at(mistake).pupils;
    QList<Mark> marks;
    for (const int pupil : pupils) {
        marks << m_rows.at(pupil).at(m_column);
    }
    m_runner.start(
        [judge = m_task.judge, marks](const Progress &progress) {
            return CommonMistakes::slipBehind(*judge, marks, progress);
        },
        [this, mistake, first = pupils.first()](std::optional<task::Mistake::Kind> slip) {
            if (slip) {
                m_slips.insert(first, *slip);
                retranslate();
            }
            nameFrom(mistake + 1);
        });
    Q_EMIT changed();
}

QList<int> TaskReview::tally() const
{
    QList<int> counts(int(Standing::Solved) + 1, 0);
    for (const MarkRow &row : m_rows) {
        if (!row.isEmpty()) {
            ++counts[int(standingOf(row.at(m_column)))];
        }
    }
    return counts;
}

} // namespace glassbox::marks
