#pragma once

#include "StrategyReport.h"

namespace glassbox::hilo {

/// What a challenge asks of a strategy, besides finding every secret.
struct Goal {
    enum class Lots { Allowed, Forbidden, Needed };
    enum class Part { NoLots, SomeLots, OneTooHigh, WorstAtMost, WorstAtLeast, Mean, FirstGuess };

    std::optional<Number> top = usualTop; ///< With none, the learner chooses the range.
    Lots lots = Lots::Allowed;
    std::optional<Number> worstAtMost = std::nullopt;
    std::optional<Number> worstAtLeast = std::nullopt;
    std::optional<Number> meanBelow = std::nullopt;
    std::optional<Number> firstGuessAtMost = std::nullopt;
    bool oneTooHigh = false;
};

/// The first part of the goal that is not met. Needs a report with no fault.
std::optional<Goal::Part> missedPart(const Goal &goal, const StrategyReport &report);

} // namespace glassbox::hilo
