#include "MarkGrid.h"

#include "Numbers.h"

namespace glassbox::marks {

void MarkGrid::show(std::shared_ptr<const ClassWork> work)
{
    beginResetModel();
    m_work = std::move(work);
    m_rows = QList<MarkRow>(m_work->pupils.size());
    m_isMarked = QList<bool>(m_rows.size(), false);
    m_columns = QList<GridColumn>(m_work->columns.size());
    m_standings.clear();
    m_row = m_column = 0;
    endResetModel();
    retranslate();
}

void MarkGrid::setRow(qsizetype pupil, const MarkRow &marks)
{
    if (std::exchange(m_isMarked[pupil], true)) {
        return;
    }
    m_rows[pupil] = marks;
    for (qsizetype at = 0; at < marks.size(); ++at) {
        m_columns[at].solved += standingOf(marks.at(at)) == Standing::Solved ? 1 : 0;
        m_standings << int(standingOf(marks.at(at)));
    }
    Q_EMIT dataChanged(index(int(pupil)), index(int(pupil)));
    Q_EMIT columnsChanged();
}

void MarkGrid::retranslate()
{
    for (qsizetype at = 0; at < m_columns.size(); ++at) {
        const TaskColumn &task = m_work->columns.at(at);
        m_columns[at] = {task.title().simplified(), task.groupTitle().simplified(),
                         m_columns.at(at).solved, task.judge != nullptr};
    }
    Q_EMIT columnsChanged();
    Q_EMIT moved();
}

QList<int> MarkGrid::standingsInUse() const
{
    QList<int> used = m_standings.values();
    std::ranges::sort(used, std::greater());
    return used;
}

QStringList MarkGrid::standingNames()
{
    QStringList names;
    for (int standing = 0; standing <= int(Standing::Solved); ++standing) {
        names << StandingWords::name(Standing(standing));
    }
    return names;
}

void MarkGrid::moveTo(int pupil, int task)
{
    m_row = std::clamp(pupil, -1, pupilCount() - 1);
    m_column = std::clamp(task, 0, std::max(0, int(m_columns.size()) - 1));
    Q_EMIT moved();
}

QString MarkGrid::describe(int pupil, int task) const
{
    if (task < 0 || task >= m_columns.size() || pupil >= pupilCount()) {
        return {};
    }
    const GridColumn &head = m_columns.at(task);
    if (pupil < 0) {
        return head.title + " · "
               + (head.marked ? tr("Solved by %1 of %2")
                                    .arg(formatDigits(head.solved), formatDigits(pupilCount()))
                              : StandingWords::name(Standing::Unmarked));
    }
    return m_work->pupils.at(pupil).label + " · " + head.title
           + (m_isMarked.at(pupil) ? " · " + StandingWords::name(standingOf(markAt(pupil, task)))
                                   : QString());
}

int MarkGrid::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : pupilCount();
}

QVariant MarkGrid::data(const QModelIndex &index, int role) const
{
    const MarkRow &marks = m_rows.at(index.row());
    switch (role) {
    case LabelRole: return m_work->pupils.at(index.row()).label;
    case SolvedRole: return solvedIn(marks);
    case MarkedRole: return m_isMarked.at(index.row());
    case StandingsRole: {
        QList<int> standings;
        for (const Mark &mark : marks) {
            standings << int(standingOf(mark));
        }
        return QVariant::fromValue(standings);
    }
    default: return {};
    }
}

QHash<int, QByteArray> MarkGrid::roleNames() const
{
    return {{LabelRole, "label"},
            {StandingsRole, "standings"},
            {SolvedRole, "solved"},
            {MarkedRole, "marked"}};
}

} // namespace glassbox::marks
