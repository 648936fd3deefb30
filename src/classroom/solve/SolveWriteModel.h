#pragma once

#include "ProgramRun.h"
#include "WriteModel.h"

namespace glassbox {
class Game;
} // namespace glassbox

namespace glassbox::classroom {

/// Write your own with one challenge, and a console in place of a game's scene.
class SolveWriteModel : public glassbox::write::WriteModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SolveModel has one.")
    Q_PROPERTY(glassbox::classroom::ProgramRun *run READ run CONSTANT)
    Q_PROPERTY(bool isProgramTask READ isProgramTask CONSTANT)
    Q_PROPERTY(bool prints READ prints CONSTANT)
    Q_PROPERTY(bool canRun READ canRun CONSTANT)

public:
    SolveWriteModel(GameModel &host, write::Terms terms, write::Challenge challenge,
                    const Game *game);

    ProgramRun *run() { return &m_run; }

    /// Whether the answer is a program that is judged beside a model solution.
    [[nodiscard]] bool isProgramTask() const { return openTask().cases.has_value(); }
    [[nodiscard]] bool prints() const;
    [[nodiscard]] bool canRun() const { return isProgramTask() || m_game != nullptr; }

    /// A program runs beside the editor.
    void runMine() override;

protected:
    std::unique_ptr<write::Trial> makeTrial(GameModel &host) override;

private:
    const Game *m_game;
    ProgramRun m_run;
};

} // namespace glassbox::classroom
