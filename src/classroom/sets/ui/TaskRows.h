#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace glassbox::classroom {

/// Tasks, and the lessons that they are under, as rows to pick from.
class TaskRows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SetModel has them.")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    struct Row {
        QString id;
        QString title;
        QString detail = {};
        bool isPicked = false; ///< For a lesson, every task of it.
        bool isLesson = false;
        bool isOpen = false;
    };

    using QAbstractListModel::QAbstractListModel;

    /// Rows change in place, so that the keyboard's focus stays where it is.
    void assign(const QList<Row> &rows);
    [[nodiscard]] Row at(int index) const { return m_rows.value(index); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void countChanged();

private:
    enum Role { Title = Qt::UserRole, Detail, IsPicked, IsLesson, IsOpen };

    QList<Row> m_rows;
};

} // namespace glassbox::classroom
