// How a WriteModel runs an answer for the learner to watch: in its own scene, or in Look inside.

#include "GameModel.h"
#include "ProgramJudge.h"
#include "WriteModel.h"

namespace glassbox::write {

/// The scene as it is before a whole program runs.
void WriteModel::setStage()
{
    m_isAnswerStaged = false;
    if (const auto *terms = judge<task::ProgramJudge>()) {
        m_playback.load(terms->model(), terms->rules(), openTask().example);
    } else {
        m_playback.finish();
    }
}

/// Readies the case that went wrong, or else the task's example.
bool WriteModel::stageProgram(const QString &text)
{
    const auto *terms = judge<task::ProgramJudge>();
    if (terms == nullptr) {
        return false;
    }
    const auto *report = details<task::CaseReport>();
    const bool isWrong = m_standing == Standing::Unsolved && report && report->counterexample;
    program::Checked<program::Tree> tree =
        task::readForCases(text, task::dialectOf(answer().notation), terms->rules());
    m_isAnswerStaged = tree.has_value();
    if (tree) {
        m_playback.load(*std::move(tree), terms->rules(),
                        isWrong ? *report->counterexample : openTask().example);
    }
    return m_isAnswerStaged;
}

void WriteModel::stepInPlace()
{
    if (isTest() && openTask().form == task::Form::Predict) {
        return;
    }
    if (m_isAnswerStaged || (!refuseUnreadable() && stageProgram(m_board.programText()))) {
        m_playback.step();
        Q_EMIT m_game.announced(m_playback.inspector()->narrator()->spoken());
    }
}

bool WriteModel::hasCase() const
{
    const auto *report = details<task::CaseReport>();
    return report != nullptr && report->verdict == task::CaseVerdict::Wrong;
}

void WriteModel::openTrial(const std::function<void(Trial &)> &begin)
{
    if (m_isTrying || isExercise() || refuseUnreadable()) {
        return;
    }
    m_trial = makeTrial(m_game);
    if (!m_trial) {
        return;
    }
    begin(*m_trial);
    m_isTrying = true;
    Q_EMIT trialChanged();
    m_game.setView(GameModel::View::Inside);
}

void WriteModel::runMine()
{
    openTrial([](Trial &trial) { trial.begin(true); });
}

void WriteModel::stepMine()
{
    openTrial([](Trial &trial) { trial.begin(false); });
}

void WriteModel::stepCase()
{
    if (hasCase() && m_standing == Standing::Unsolved) {
        openTrial([this](Trial &trial) { trial.beginAt(*m_verdict); });
    }
}

void WriteModel::leaveTrial()
{
    m_game.setView(GameModel::View::Write);
}

} // namespace glassbox::write
