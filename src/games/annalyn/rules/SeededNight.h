#pragma once

#include "NightSolver.h"
#include "Random.h"

namespace glassbox::annalyn {

struct SeededNight {
    Seed seed = 0;
    Night night;
    Solution solution;
};

/// The night of a seed: the same on every platform and in every release.
SeededNight drawNight(Seed seed);

} // namespace glassbox::annalyn
