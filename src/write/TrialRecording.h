#pragma once

#include "Answer.h"
#include "EveryCase.h"
#include "Recording.h"

namespace glassbox::write {

/// A number or a truth value. A fraction is rounded.
std::optional<answers::Whole> wholeIn(const inside::Value &value);

/// The start of a whole program's run on that case.
inside::Recording::Start startOfCase(const task::CaseRules &rules, const task::Case &shown);

/// A run of the learner's own answer. Each game derives its own, which says when the answer runs.
class TrialRecording : public inside::Recording {
public:
    using Recording::Recording;

    /// Records on to the line at which the answer parts from the model, and gives its position.
    inside::Position reachParting(const task::Counterexample &found);

    /// Records the next event whole, and gives its end.
    inside::Position reachEndOfEvent();

protected:
    static inside::SourceCode sourceOf(const answers::Answer &answer);

    /// Makes a short answer the next thing to run, on these values of its vocabulary's variables.
    static void call(program::Machine &machine, const answers::Answer &answer,
                     std::span<const answers::Whole> variables);

    /// What a short answer has given, if this moment is the end of its call.
    [[nodiscard]] std::optional<answers::Whole> resultAt(const inside::Moment &moment) const;
};

} // namespace glassbox::write
