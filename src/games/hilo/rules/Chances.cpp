#include "Chances.h"

#include "HiLoRules.h"

#include <bit>
#include <numeric>

namespace glassbox::hilo {

int bestWorstCase(Number top)
{
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(top)));
}

Number halvingTries(Number top, Number secret)
{
    Round round = startAuto({.top = top, .secret = secret}, top);
    while (!round.isOver()) {
        round = autoTurn(round, pickByHalving);
    }
    return round.tries;
}

// One secret is found by the first try, two by the second, four by the third, until none is left.
Chances halvingChances(Number top)
{
    Chances chances;
    for (Number left = top, found = 1; left > 0; left -= found, found *= 2) {
        chances.push_back(static_cast<double>(std::min(found, left)) / static_cast<double>(top));
    }
    return chances;
}

// Random guesses form a random binary search tree, and a secret's tries are its depth in that tree.
// Such a tree grows by turning one of its gaps, each equally likely, into a number with two gaps
// below it. So it is enough to follow how many gaps are expected at each depth.
Chances randomChances(Number top, int longest)
{
    const auto depths = static_cast<std::size_t>(std::min<Number>(top, longest));
    Chances chances(depths, 0.0);
    std::vector<double> gaps(depths + 1, 0.0);
    // No depth waits for another in the same round, so the compiler works on several at once.
    std::vector<double> next = gaps;
    gaps[0] = 1;
    const double perSecret = 1 / static_cast<double>(top);
    for (Number gapCount = 1; gapCount <= top; ++gapCount) {
        const double perGap = 1 / static_cast<double>(gapCount);
        for (std::size_t depth = 0; depth < depths; ++depth) {
            const double filled = gaps[depth] * perGap;
            chances[depth] += filled * perSecret;
            next[depth + 1] = gaps[depth + 1] * (1 - perGap) + 2 * filled;
        }
        next[0] = 0; // The first number fills the only gap at the root.
        gaps.swap(next);
    }
    return chances;
}

// The mean depth of that tree.
double randomMean(Number top)
{
    double harmonic = 0;
    for (Number term = top; term >= 1; --term) {
        harmonic += 1 / static_cast<double>(term);
    }
    return 2 * (1 + 1 / static_cast<double>(top)) * harmonic - 3;
}

double meanTries(const Chances &chances)
{
    double mean = 0;
    double tries = 0;
    for (const double chance : chances) {
        mean += ++tries * chance;
    }
    return mean;
}

double chanceWithin(const Chances &chances, Number tries)
{
    const auto counted = std::clamp<Number>(tries, 0, std::ssize(chances));
    return std::min(1.0, std::accumulate(chances.begin(), chances.begin() + counted, 0.0));
}

} // namespace glassbox::hilo
