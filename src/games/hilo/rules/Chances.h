#pragma once

#include "NumberRange.h"

#include <vector>

namespace glassbox::hilo {

/// Entry n is the chance that a game takes exactly n + 1 tries, all secrets being equally likely.
using Chances = std::vector<double>;

/// The fewest tries that are sure to find any secret from 1 to `top`. No strategy needs fewer.
int bestWorstCase(Number top);

/// The tries that halving takes to find one secret.
Number halvingTries(Number top, Number secret);

/// No strategy has a lower mean than halving, either.
Chances halvingChances(Number top);

/// For games of up to `longest` tries. Computed, not sampled, in `top` times `longest` steps.
Chances randomChances(Number top, int longest);

double randomMean(Number top);
double meanTries(const Chances &chances);
double chanceWithin(const Chances &chances, Number tries);

} // namespace glassbox::hilo
