#pragma once

#include <algorithm>
#include <cstdint>

namespace glassbox::hilo {

using Number = std::int64_t;

inline constexpr Number smallestTop = 2;
inline constexpr Number usualTop = 100;
inline constexpr Number largestTop = 1'000'000;

/// What Player A says to a guess.
enum class Reply { TooLow, TooHigh, Win };

/// A guess, with what was said to it.
struct Turn {
    Number guess = 0;
    Reply reply = Reply::Win;

    bool operator==(const Turn &) const = default;
};

/// The numbers from `low` to `high`, both included.
struct Range {
    Number low = 1;
    Number high = usualTop;

    constexpr bool isEmpty() const { return low > high; }
    constexpr Number size() const { return isEmpty() ? 0 : high - low + 1; }
    constexpr bool contains(Number number) const { return low <= number && number <= high; }
    constexpr Number middle() const { return (low + high) / 2; }

    /// What is still possible after a turn. A guess that was already ruled out changes nothing.
    constexpr Range after(Turn turn) const
    {
        switch (turn.reply) {
        case Reply::TooHigh: return {low, std::min(high, turn.guess - 1)};
        case Reply::TooLow: return {std::max(low, turn.guess + 1), high};
        case Reply::Win: break;
        }
        return {turn.guess, turn.guess};
    }

    bool operator==(const Range &) const = default;
};

} // namespace glassbox::hilo
