#pragma once

#include "NightAttempt.h"

namespace glassbox::annalyn {

/// One action a watch, from the first watch to the one that frees the prisoner.
using Plan = std::vector<Action>;

struct Solution {
    Plan parPlan;         ///< Of the earliest wins after spying, one with the fewest tricks.
    int tricksNeeded = 0; ///< The fewest tricks of any win after spying, however late.

    int par() const { return static_cast<int>(parPlan.size()); }
};

/// Nothing for a night that may not be offered: one that cannot be won by waiting until spying
/// is possible, spying and then planning, or one that some other plan wins sooner.
std::optional<Solution> solve(const Night &night);

/// The earliest win that is left and needs no luck, with the watches already played at its start.
std::optional<Plan> surePlan(const Attempt &attempt);

} // namespace glassbox::annalyn
