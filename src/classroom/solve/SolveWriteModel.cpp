#include "SolveWriteModel.h"

#include "Game.h"
#include "ProgramJudge.h"
#include "ProgramTrial.h"

namespace glassbox::classroom {

namespace {

/// Lines and tiles are acted out on the example, which a teacher's task need not have.
QList<write::Challenge> withExampleInputs(write::Challenge challenge)
{
    task::Task &task = challenge.task;
    if (task.cases && task.example.inputs.empty() && task.form != task::Form::Predict) {
        std::ranges::transform(
            task.cases->inputs, std::back_inserter(task.example.inputs),
            [](const task::Domain &values) { return values.at(values.size() / 2); });
    }
    return {challenge};
}

} // namespace

SolveWriteModel::SolveWriteModel(GameModel &host, write::Terms terms, write::Challenge challenge,
                                 const Game *game)
    : WriteModel(host, std::move(terms), withExampleInputs(std::move(challenge)))
    , m_game(game)
    , m_run(host, openTask())
{
    connect(draft(), &write::Draft::edited, &m_run, &ProgramRun::stop);
}

bool SolveWriteModel::prints() const
{
    return isProgramTask() && openTask().cases->compared != task::Compared::Variables;
}

void SolveWriteModel::runMine()
{
    if (!isProgramTask()) {
        WriteModel::runMine();
    } else if (!refuseUnreadable()) {
        m_run.play(judge<task::Judge>()->treeOf(answer()).value());
    }
}

std::unique_ptr<write::Trial> SolveWriteModel::makeTrial(GameModel &host)
{
    if (const auto *terms = judge<task::ProgramJudge>()) {
        return std::make_unique<ProgramTrial>(host, terms->treeOf(answer()).value(), terms->rules(),
                                              m_run.chosenCase());
    }
    return m_game ? m_game->trialOf(host, *judge<task::Judge>(), answer(), isTest()) : nullptr;
}

} // namespace glassbox::classroom
