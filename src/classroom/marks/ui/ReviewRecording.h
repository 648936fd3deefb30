#pragma once

#include "TrialRecording.h"
#include "WrongRun.h"

namespace glassbox::marks {

/// A run of a pupil's answer to any task, with no game around it.
class ReviewRecording : public write::TrialRecording {
public:
    ReviewRecording();

    void openProgram(program::Tree tree, const task::CaseRules &rules, const task::Case &shown);

    /// Gives the end of the call to look at.
    inside::Position openCalls(task::WrongRun run);

    QString eventName(const inside::Moment &moment) const override;

protected:
    std::optional<inside::Event> nextEvent(const inside::Moment &last) const override;
    void doAction(program::Machine &machine) override;

private:
    std::optional<task::WrongRun> m_calls;
};

} // namespace glassbox::marks
