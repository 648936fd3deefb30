#pragma once

#include "GameModel.h"
#include "SolveWriteModel.h"

namespace glassbox::classroom {

/// Work on one task of any kind, outside the games. SolvePage.qml shows it. It stands where a game
/// would: its Write view is the editor, and its Inside view the stepper.
class SolveModel : public glassbox::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whoever has a task makes one.")
    Q_PROPERTY(glassbox::classroom::SolveWriteModel *write READ writeModel CONSTANT)
    Q_PROPERTY(QUrl page READ page NOTIFY pageChanged)

public:
    /// It follows the owner's language and showing, and announces through it. If the terms have no
    /// errand, it has its own. `game` is the task's, and runs an answer of one of its own kinds.
    SolveModel(PageModel &owner, write::Challenge challenge, write::Terms terms, const Game *game);

    /// As a pupil would see it, with nothing saved.
    static Result<std::unique_ptr<SolveModel>> tryOut(PageModel &owner, const task::Task &task,
                                                      const task::JudgeMaker &judges);

    SolveWriteModel *writeModel() { return &m_write; }

    /// A file whose root takes `write` as its `model`.
    [[nodiscard]] QUrl page() const;

    bool handleKey(const KeyPress &press) override;

Q_SIGNALS:
    /// The learner has left. A button of its page is at work, so delete it only later.
    void ended();

private:
    void end();
    [[nodiscard]] write::Terms withErrand(write::Terms terms);

    path::Errand m_ownErrand{this};
    const Game *m_game;
    SolveWriteModel m_write;
};

} // namespace glassbox::classroom
