#pragma once

#include "AnswerReview.h"
#include "Desk.h"
#include "TaskReview.h"

namespace glassbox::marks {

/// The Classroom's tab Marks. It reads and judges on other threads.
class MarksModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(glassbox::marks::MarkGrid *grid READ grid CONSTANT)
    Q_PROPERTY(glassbox::marks::TaskReview *taskReview READ taskReview CONSTANT)
    Q_PROPERTY(glassbox::marks::AnswerReview *answerReview READ answerReview CONSTANT)
    Q_PROPERTY(glassbox::write::CheckRunner *runner READ runner CONSTANT)
    Q_PROPERTY(View view READ view NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool oneFile READ isOneFile NOTIFY changed)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    Q_PROPERTY(QStringList remarks READ remarks NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)

public:
    enum class View { Welcome, Grid, Task, Answer };
    Q_ENUM(View)

    explicit MarksModel(const classroom::Desk &desk);

    MarkGrid *grid() { return &m_grid; }
    TaskReview *taskReview() { return &m_task; }
    AnswerReview *answerReview() { return &m_answer; }
    write::CheckRunner *runner() { return &m_runner; }
    [[nodiscard]] View view() const { return m_view; }

    /// Of the folder, or of the one file that was opened.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isOneFile() const { return m_isOneFile; }
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    [[nodiscard]] QStringList remarks() const { return m_remarks; }

    // What came of the last attempt to open or to save.
    [[nodiscard]] QString message() const { return m_message; }
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

    Q_INVOKABLE void chooseFolder();

    /// A folder, or one hand-in.
    Q_INVOKABLE void openFile(const QString &path) override;
    Q_INVOKABLE void markAgain() { openFile(m_path); }
    Q_INVOKABLE void markWholeFolder() { openFile(folder()); }

    /// Row -1 opens the task.
    Q_INVOKABLE void openCell(int row, int column);
    Q_INVOKABLE void goBack();

    Q_INVOKABLE void saveCsv();
    Q_INVOKABLE void writeCsv(const QString &path);

    [[nodiscard]] QString pageName() override { return "MarksPage"; }
    bool handleKey(const KeyPress &press) override;

Q_SIGNALS:
    void changed();

private:
    using SharedWork = std::shared_ptr<const ClassWork>;

    [[nodiscard]] QString folder() const;
    [[nodiscard]] std::function<Result<SharedWork>(const Progress &)>
    readerOf(const QString &path) const;
    void retranslate();
    void mark(const QString &path, const SharedWork &work);
    void finish(const QList<MarkRow> &rows);
    void setView(View view);
    void report(const QString &message, bool hasFailed);

    const classroom::Desk &m_desk;
    QString m_path;
    bool m_isOneFile = false;
    bool m_isComplete = false;
    View m_view = View::Welcome;
    View m_beforeAnswer = View::Grid;
    QStringList m_remarks;
    QString m_message;
    bool m_hasFailed = false;
    MarkGrid m_grid{this};
    TaskReview m_task{m_grid, this};
    AnswerReview m_answer{m_grid, this};

    // Last, so that their threads end first.
    write::CheckRunner m_rewording{this};
    write::CheckRunner m_runner{this};
};

} // namespace glassbox::marks
