#include "TaskRows.h"

namespace glassbox::classroom {

void TaskRows::assign(const QList<Row> &rows)
{
    const int before = rowCount();
    const int after = int(rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = rows;
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows = rows;
        endRemoveRows();
    } else {
        m_rows = rows;
    }
    if (after > 0) {
        Q_EMIT dataChanged(index(0), index(after - 1));
    }
    Q_EMIT countChanged();
}

int TaskRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant TaskRows::data(const QModelIndex &index, int role) const
{
    const Row row = at(index.row());
    switch (role) {
    case Title: return row.title;
    case Detail: return row.detail;
    case IsPicked: return row.isPicked;
    case IsLesson: return row.isLesson;
    case IsOpen: return row.isOpen;
    default: return {};
    }
}

QHash<int, QByteArray> TaskRows::roleNames() const
{
    return {{Title, "title"},
            {Detail, "detail"},
            {IsPicked, "isPicked"},
            {IsLesson, "isLesson"},
            {IsOpen, "isOpen"}};
}

} // namespace glassbox::classroom
