#pragma once

#include "CheckRunner.h"
#include "CommonMistakes.h"
#include "MarkGrid.h"

namespace glassbox::marks {

struct ShownMistake {
    Q_GADGET
    QML_VALUE_TYPE(shownMistake)
    Q_PROPERTY(QString slip MEMBER slip CONSTANT)
    Q_PROPERTY(QString sentence MEMBER sentence CONSTANT)
    Q_PROPERTY(QList<int> pupils MEMBER pupils CONSTANT)
    Q_PROPERTY(QStringList names MEMBER names CONSTANT)

public:
    QString slip{}; ///< Its name, once one is found.
    QString sentence{};
    QList<int> pupils{};
    QStringList names{};
};

/// How the class did on one task, and its commonest mistakes.
class TaskReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarksModel has one.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString group READ group NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QList<int> tally READ tally NOTIFY changed)
    Q_PROPERTY(QList<glassbox::marks::ShownMistake> mistakes READ mistakes NOTIFY changed)
    Q_PROPERTY(bool naming READ isNaming NOTIFY changed)

public:
    TaskReview(const MarkGrid &grid, QObject *parent);

    /// The grid's current column, as far as it is marked.
    void open();
    void close();
    void retranslate();

    [[nodiscard]] QString title() const { return m_task.title(); }
    [[nodiscard]] QString group() const { return m_task.groupTitle(); }
    [[nodiscard]] QString text() const { return m_task.text(); }

    /// How many pupils have each `Standing`.
    [[nodiscard]] QList<int> tally() const;
    [[nodiscard]] QList<ShownMistake> mistakes() const { return m_mistakes; }
    [[nodiscard]] bool isNaming() const { return m_runner.isRunning(); }

Q_SIGNALS:
    void changed();

private:
    void nameFrom(qsizetype mistake);

    const MarkGrid &m_grid;
    TaskColumn m_task;
    int m_column = 0;
    QList<MarkRow> m_rows;
    QList<ShownMistake> m_mistakes;
    QHash<int, task::Mistake::Kind> m_slips; ///< By the first pupil of each mistake.
    write::CheckRunner m_runner{this};
};

} // namespace glassbox::marks
