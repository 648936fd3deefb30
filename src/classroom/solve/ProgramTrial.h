#pragma once

#include "Trial.h"

namespace glassbox::classroom {

/// Step mine for a whole program that has no scene.
class ProgramTrial : public write::Trial {
public:
    /// `usual` is the case that it starts afresh with.
    ProgramTrial(GameModel &host, program::Tree tree, task::CaseRules rules, task::Case usual);

protected:
    void startAfresh() override { start(m_usual); }
    inside::Position startCase(const task::Verdict &verdict) override;
    void redraw() override {}

private:
    void start(const task::Case &given);

    task::CaseRules m_rules;
    task::Case m_usual;
};

} // namespace glassbox::classroom
