#include "TraceModel.h"

#include "Numbers.h"

namespace glassbox::inside {

TraceModel::TraceModel(const Player &player, const Printout &printout)
    : m_player(player)
    , m_printout(printout)
{
}

int TraceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant TraceModel::data(const QModelIndex &index, int role) const
{
    // A view may still ask for a row that is on its way out.
    const Position at = std::clamp(m_first + index.row(), m_player.first(), m_player.position());
    const Moment moment = m_player.recording()->momentAt(at);
    switch (role) {
    case At: return static_cast<double>(at);
    case Title: return title(at, moment);
    case Cells: return cells(at, moment);
    case Truth: return moment.condition ? int{*moment.condition} : -1;
    case Spoken: return spoken(at, moment);
    default: return {};
    }
}

QHash<int, QByteArray> TraceModel::roleNames() const
{
    return {{At, "at"}, {Title, "title"}, {Cells, "cells"}, {Truth, "truth"}, {Spoken, "spoken"}};
}

QStringList TraceModel::columns() const
{
    QStringList names{tr("Line")};
    for (qsizetype variable = 0; variable < m_printout.listing().variables.size(); ++variable) {
        names << m_printout.nameOf(variable);
    }
    //: A narrow column: whether the line's condition was true or false.
    names << tr("Test");
    if (m_printout.listing().prints) {
        names << tr("Output");
    }
    return names;
}

void TraceModel::reload()
{
    beginResetModel();
    m_first = m_player.first();
    m_rows = static_cast<int>(m_player.position() - m_first) + 1;
    endResetModel();
    Q_EMIT columnsChanged();
    Q_EMIT followed();
}

void TraceModel::follow()
{
    const Position forgotten = m_player.first() - m_first;
    if (forgotten >= m_rows) {
        reload();
        return;
    }
    if (forgotten > 0) {
        beginRemoveRows({}, 0, static_cast<int>(forgotten) - 1);
        m_first += forgotten;
        m_rows -= static_cast<int>(forgotten);
        endRemoveRows();
        Q_EMIT dataChanged(index(0), index(0));
    }
    const int rows = static_cast<int>(m_player.position() - m_first) + 1;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    Q_EMIT followed();
}

QStringList TraceModel::cells(Position at, const Moment &moment) const
{
    const bool start = moment.line == noLine;
    QStringList cells{start ? QString() : formatDigits(m_printout.indexOf(moment.line) + 1)};
    for (qsizetype variable = 0; variable < moment.after.size(); ++variable) {
        const bool filled = start || moment.changed(variable);
        cells << (filled ? m_printout.show(moment.after[variable]) : QString());
    }
    cells << (moment.condition ? m_printout.show(*moment.condition) : QString());
    if (m_printout.listing().prints) {
        cells << m_player.recording()->printedAt(at);
    }
    return cells;
}

QString TraceModel::title(Position at, const Moment &moment) const
{
    if (moment.line == noLine) {
        return moment.eventNumber == 0 ? tr("Start") : tr("History starts here");
    }
    return at == moment.eventBegin + 1 ? m_player.recording()->eventNameAt(at) : QString();
}

QString TraceModel::spoken(Position at, const Moment &moment) const
{
    QStringList parts{title(at, moment)};
    const QStringList names = columns();
    const QStringList row = cells(at, moment);
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (!row[column].isEmpty()) {
            parts << QStringLiteral("%1: %2").arg(names.value(column), row[column]);
        }
    }
    parts.removeAll(QString());
    return parts.join(u", ");
}

} // namespace glassbox::inside
