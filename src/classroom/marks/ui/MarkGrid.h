#pragma once

#include "ClassWork.h"
#include "Mark.h"

#include <QAbstractListModel>
#include <QSet>
#include <QtQml/qqmlregistration.h>

namespace glassbox::marks {

/// The head and the foot of a column.
struct GridColumn {
    Q_GADGET
    QML_VALUE_TYPE(gridColumn)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString group MEMBER group CONSTANT)
    Q_PROPERTY(int solved MEMBER solved CONSTANT)
    Q_PROPERTY(bool marked MEMBER marked CONSTANT)

public:
    QString title{};
    QString group{}; ///< Its set or its lesson.
    int solved = 0;
    bool marked = false;
};

/// A class's marks: a row for each pupil, and the cell that the teacher is at.
class MarkGrid : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarksModel has one.")
    Q_PROPERTY(QList<glassbox::marks::GridColumn> columns READ columns NOTIFY columnsChanged)
    Q_PROPERTY(int pupilCount READ pupilCount NOTIFY columnsChanged)
    Q_PROPERTY(int markedCount READ markedCount NOTIFY columnsChanged)
    Q_PROPERTY(QList<int> standingsInUse READ standingsInUse NOTIFY columnsChanged)
    Q_PROPERTY(QStringList standingNames READ standingNames NOTIFY columnsChanged)
    Q_PROPERTY(int row READ row NOTIFY moved)
    Q_PROPERTY(int column READ column NOTIFY moved)

public:
    /// As in `Standing`.
    enum class Look { Untried, Unmarked, Refused, Wrong, Undecided, Solved };
    Q_ENUM(Look)

    using QAbstractListModel::QAbstractListModel;

    /// With no marks yet.
    void show(std::shared_ptr<const ClassWork> work);
    void setRow(qsizetype pupil, const MarkRow &marks);
    void retranslate();

    [[nodiscard]] const std::shared_ptr<const ClassWork> &work() const { return m_work; }

    /// One that is not marked yet is empty.
    [[nodiscard]] const QList<MarkRow> &rows() const { return m_rows; }
    [[nodiscard]] Mark markAt(int pupil, int task) const { return m_rows.value(pupil).value(task); }

    [[nodiscard]] QList<GridColumn> columns() const { return m_columns; }
    [[nodiscard]] int pupilCount() const { return int(m_rows.size()); }
    [[nodiscard]] int markedCount() const { return int(m_isMarked.count(true)); }

    /// For the legend, the best first.
    [[nodiscard]] QList<int> standingsInUse() const;
    [[nodiscard]] static QStringList standingNames();

    /// Row -1 is that of the tasks' titles.
    [[nodiscard]] int row() const { return m_row; }
    [[nodiscard]] int column() const { return m_column; }
    Q_INVOKABLE void moveTo(int pupil, int task);

    /// A cell in words.
    Q_INVOKABLE QString describe(int pupil, int task) const;

    int rowCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void columnsChanged();
    void moved();

private:
    enum Role { LabelRole = Qt::DisplayRole, StandingsRole = Qt::UserRole, SolvedRole, MarkedRole };

    std::shared_ptr<const ClassWork> m_work = std::make_shared<const ClassWork>();
    QList<MarkRow> m_rows;
    QList<bool> m_isMarked;
    QList<GridColumn> m_columns;
    QSet<int> m_standings;
    int m_row = 0;
    int m_column = 0;
};

} // namespace glassbox::marks
