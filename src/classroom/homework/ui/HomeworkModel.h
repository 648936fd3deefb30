#pragma once

#include "Activity.h"
#include "GivenSets.h"
#include "HandInModel.h"
#include "SolveModel.h"

namespace glassbox::classroom {

/// A task in the list of a set.
struct ListedTask {
    Q_GADGET
    QML_VALUE_TYPE(listedTask)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString game MEMBER game CONSTANT)
    Q_PROPERTY(bool begun MEMBER begun CONSTANT)
    Q_PROPERTY(bool done MEMBER done CONSTANT)

public:
    QString title;
    QString game; ///< The title of the game that it opens in, if it does.
    bool begun = false;
    bool done = false; ///< Solved; or, in a test, answered.
};

/// Set work, for the pupil: the list of a set's tasks, and the one that is being worked on.
class HomeworkModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its Activity makes it.")
    Q_PROPERTY(QStringList setTitles READ setTitles NOTIFY changed)
    Q_PROPERTY(bool inTest READ isTest NOTIFY changed)
    Q_PROPERTY(QList<glassbox::classroom::ListedTask> tasks READ tasks NOTIFY changed)
    Q_PROPERTY(int doneCount READ doneCount NOTIFY changed)
    Q_PROPERTY(int nextTask READ nextTask NOTIFY changed)
    Q_PROPERTY(QStringList notices MEMBER m_notices NOTIFY changed)
    Q_PROPERTY(glassbox::classroom::HandInModel *handIn READ handIn CONSTANT)
    Q_PROPERTY(glassbox::classroom::SolveModel *solving READ solving NOTIFY pageChanged)

public:
    /// It takes the sets that lie in `folder`, now and whenever it is come back to.
    HomeworkModel(const ActivityContext &context, QString folder);

    QString pageName() override { return m_solving ? "TaskPage" : "SetPage"; }
    bool handleKey(const KeyPress &press) override;
    void openFile(const QString &path) override;
    Q_INVOKABLE void chooseFile();

    /// The open set is the first.
    [[nodiscard]] QStringList setTitles() const;
    Q_INVOKABLE void openSet(int index);

    [[nodiscard]] bool isTest() const { return m_set.isTest; }
    [[nodiscard]] QList<ListedTask> tasks() const { return m_tasks; }
    [[nodiscard]] int doneCount() const;

    /// The first that is not done, or -1.
    [[nodiscard]] int nextTask() const { return undoneFrom(0); }
    Q_INVOKABLE void openTask(int index);

    HandInModel *handIn() { return &m_handIn; }
    [[nodiscard]] SolveModel *solving() const { return m_solving; }

Q_SIGNALS:
    void changed();

    /// For `LearningPath::send`.
    void gameTaskChosen(glassbox::path::Errand *errand, const QString &game, const QString &taskId);

private:
    /// Null if it is worked on here.
    [[nodiscard]] const Game *gameToVisit(const SetTask &task) const;
    [[nodiscard]] int undoneFrom(int index) const;
    void lookInFolder();
    void showFirstSet();
    void listTasks();
    void closeTask();

    ActivityContext m_context;
    QString m_folder;
    GivenSets m_sets;
    SetWork m_set; ///< It has no tasks while there is none.
    QList<ListedTask> m_tasks;
    QStringList m_notices;
    HandInModel m_handIn;
    path::Errand m_errand{this};
    int m_opened = 0;
    SolveModel *m_solving = nullptr;
};

} // namespace glassbox::classroom
