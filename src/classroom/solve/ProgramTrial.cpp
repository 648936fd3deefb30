#include "ProgramTrial.h"

namespace glassbox::classroom {

using write::TrialRecording;

ProgramTrial::ProgramTrial(GameModel &host, program::Tree tree, task::CaseRules rules,
                           task::Case usual)
    : Trial(host, std::make_unique<TrialRecording>(inside::SourceCode(std::move(tree))))
    , m_rules(std::move(rules))
    , m_usual(std::move(usual))
{
}

inside::Position ProgramTrial::startCase(const task::Verdict &verdict)
{
    const auto &found = *std::any_cast<const task::CaseReport &>(verdict.details).counterexample;
    start(found);
    return recordingAs<TrialRecording>().reachParting(found);
}

void ProgramTrial::start(const task::Case &given)
{
    inside::Recording::Start from = write::startOfCase(m_rules, given);
    from.seed = freshSeed();
    recordingAs<TrialRecording>().start(from);
}

} // namespace glassbox::classroom
