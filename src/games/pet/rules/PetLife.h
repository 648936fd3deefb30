#pragma once

#include "PetRules.h"

#include <vector>

namespace glassbox::pet {

/// A point of a chart: the stats after an update and whatever was done in answer to it.
struct Sample {
    std::int64_t update = 0;
    Stats stats;

    bool operator==(const Sample &) const = default;
};

using Curve = std::vector<Sample>;

/// A stretch of a life, as events that can be run again.
struct Excerpt {
    Sample start;
    std::int64_t eventsBefore = 0;
    std::vector<Event> events{};
    std::int64_t focus = 0; ///< The index of the update to look at.
};

/// A pet with its past: what the chart and the game-over screen tell.
struct Life {
    /// Enough for the whole life of a pet that is left alone.
    static constexpr std::size_t remembered = 200;

    explicit Life(const Stats &start = {})
        : recent{{0, start}}
    {
    }

    const Stats &stats() const { return recent.back().stats; }
    std::int64_t age() const { return recent.back().update; }

    void live(Event event);

    bool operator==(const Life &) const = default;

    Curve recent;                 ///< One sample an update. Never empty: the last is the present.
    std::int64_t starvingFor = 0; ///< How many updates in a row have just cost Health.
};

} // namespace glassbox::pet
