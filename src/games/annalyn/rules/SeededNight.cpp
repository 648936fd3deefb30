#include "SeededNight.h"

namespace glassbox::annalyn {

// Every number in this file, and the order of the draws, fixes the night of every seed.
namespace {

constexpr int knightAwakePercent = 65;
constexpr int archerAwakePercent = 55;
constexpr int prisonerAwakePercent = 40;
constexpr int dogVisits = 3;
constexpr int shortestPar = 4;

/// A quarter of the nights need no trick, and the rest need one or both equally often.
int drawTricksWanted(Random &random)
{
    constexpr std::array kinds{0, 0, 1, 1, 1, 2, 2, 2};
    return kinds.at(static_cast<std::size_t>(random.between(0, kinds.size() - 1)));
}

Night drawWatches(Random &random)
{
    Night night;
    for (Facts &facts : night) {
        facts.knight = random.chance(knightAwakePercent);
        facts.archer = random.chance(archerAwakePercent);
        facts.prisoner = random.chance(prisonerAwakePercent);
    }
    for (int visit = 0; visit < dogVisits; ++visit) {
        night.at(static_cast<std::size_t>(random.between(0, watchCount - 1))).dog = true;
    }
    return night;
}

} // namespace

SeededNight drawNight(Seed seed)
{
    Random random(seed);
    const int tricksWanted = drawTricksWanted(random);
    while (true) {
        const Night night = drawWatches(random);
        const std::optional<Solution> solution = solve(night);
        if (solution && solution->tricksNeeded == tricksWanted && solution->par() >= shortestPar) {
            return {seed, night, *solution};
        }
    }
}

} // namespace glassbox::annalyn
