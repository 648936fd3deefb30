#pragma once

#include "Desk.h"
#include "DraftTab.h"
#include "EditHistory.h"
#include "LiveProgram.h"
#include "LiveStudy.h"
#include "SolveModel.h"
#include "TaskPlan.h"

namespace glassbox::classroom {

/// The tab Own task: words, a model solution and ranges become a task file.
class OwnTaskModel : public glassbox::classroom::DraftTab {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(QString hints READ hints WRITE setHints NOTIFY changed)
    Q_PROPERTY(QString starter READ starter WRITE setStarter NOTIFY changed)
    Q_PROPERTY(QString solution READ solution WRITE setSolution NOTIFY changed)
    Q_PROPERTY(
        glassbox::editor::syntax::Notation notation READ notation WRITE setNotation NOTIFY changed)
    Q_PROPERTY(QString inputs READ inputs WRITE setInputs NOTIFY changed)
    Q_PROPERTY(int comparison READ comparison WRITE setComparison NOTIFY changed)
    Q_PROPERTY(QStringList cautions READ cautions NOTIFY cautionsChanged)
    Q_PROPERTY(glassbox::classroom::LiveStudy *study READ study CONSTANT)
    Q_PROPERTY(glassbox::editor::LiveProgram *program READ liveProgram CONSTANT)
    Q_PROPERTY(glassbox::editor::EditHistory *solutionHistory READ solutionHistory CONSTANT)
    Q_PROPERTY(glassbox::editor::EditHistory *starterHistory READ starterHistory CONSTANT)
    Q_PROPERTY(glassbox::classroom::SolveModel *trying READ trying NOTIFY pageChanged)

public:
    static DeskTab tab();

    explicit OwnTaskModel(const Desk &desk);

    [[nodiscard]] QString title() const { return m_plan.title; }
    void setTitle(const QString &title) { edit(m_plan.title, title); }
    [[nodiscard]] QString text() const { return m_plan.text; }
    void setText(const QString &text) { edit(m_plan.text, text); }

    /// One a line.
    [[nodiscard]] QString hints() const { return m_plan.hints.join(u'\n'); }
    void setHints(const QString &hints) { edit(m_plan.hints, hints.split(u'\n')); }

    [[nodiscard]] QString starter() const { return m_plan.starter.text; }
    void setStarter(const QString &code) { edit(m_plan.starter.text, code); }
    [[nodiscard]] QString solution() const { return m_plan.model.solution.text; }
    void setSolution(const QString &code) { edit(m_plan.model.solution.text, code); }
    [[nodiscard]] editor::syntax::Notation notation() const;
    void setNotation(editor::syntax::Notation notation);
    [[nodiscard]] QString inputs() const { return m_plan.model.inputs; }
    void setInputs(const QString &inputs) { edit(m_plan.model.inputs, inputs); }

    /// 0 goes by the model's output; the rest are `ModelStudy::comparisons`.
    [[nodiscard]] int comparison() const;
    void setComparison(int index);

    [[nodiscard]] QStringList cautions() const;
    LiveStudy *study() { return &m_study; }
    editor::LiveProgram *liveProgram() { return &m_program; }
    editor::EditHistory *solutionHistory() { return &m_solutionHistory; }
    editor::EditHistory *starterHistory() { return &m_starterHistory; }

    Q_INVOKABLE void offerExamples(QPointF onScreen);
    Q_INVOKABLE void askForSolution();
    Q_INVOKABLE void takeSolutionFrom(const QString &path);
    Q_INVOKABLE void saveAs(const QString &path);

    Q_INVOKABLE void tryAsPupil();
    SolveModel *trying() { return m_trying; }

    [[nodiscard]] QString pageName() override
    {
        return m_trying == nullptr ? "OwnTaskPage" : "TryPage";
    }
    bool handleKey(const KeyPress &press) override;
    [[nodiscard]] bool hasShelf() const override { return !m_desk.shelf.tasks().isEmpty(); }
    void open() override;
    void offerShelf(QPointF onScreen) override;
    void save() override;
    Q_INVOKABLE void openFile(const QString &path) override;

Q_SIGNALS:
    void changed();
    void cautionsChanged();

private:
    template <class Value>
    void edit(Value &field, const Value &value)
    {
        if (std::exchange(field, value) != value) {
            edited();
        }
    }

    void edited();
    void showDraft() override;
    [[nodiscard]] bool isBlank() const override;
    void openTask(const task::Task &task);

    /// Once the model is studied. A refusal becomes the note.
    void withTask(const std::function<Result<void>(const SetTask &)> &use);
    void endTrying();

    const Desk &m_desk;
    TaskPlan m_plan;
    editor::LiveProgram m_program{this};
    editor::EditHistory m_solutionHistory{this};
    editor::EditHistory m_starterHistory{this};
    LiveStudy m_study{this};
    SolveModel *m_trying = nullptr; ///< A child.
};

} // namespace glassbox::classroom
