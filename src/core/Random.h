#pragma once

#include <pcg_random.hpp>

#include <cstdint>

namespace glassbox {

using Seed = std::int64_t;

/// Fifteen digits, so that every seed is exact as a JSON or QML number.
inline constexpr Seed largestSeed = 999'999'999'999'999;

/// A seed that nobody chose, short enough to read out to a class.
Seed freshSeed();

/// A generator that is a small value, so that it can be part of a game's state.
/// A seed gives the same numbers on every platform and in every release.
class Random {
public:
    explicit Random(Seed seed = 0);

    /// A number from `low` to `high`, both included, each equally likely. Needs `low <= high`.
    std::int64_t between(std::int64_t low, std::int64_t high);

    bool chance(int percent) { return between(1, 100) <= percent; }

    bool operator==(const Random &other) const { return m_engine == other.m_engine; }

private:
    std::uint64_t next64();

    pcg32 m_engine;
};

} // namespace glassbox
