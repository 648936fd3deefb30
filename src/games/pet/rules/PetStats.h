#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace glassbox::pet {

enum class Stat { Health, Hunger, Sleep, Food, Potions, Money };

inline constexpr std::array allStats{Stat::Health, Stat::Hunger,  Stat::Sleep,
                                     Stat::Food,   Stat::Potions, Stat::Money};

/// The most that a stat may be given at the start.
inline constexpr std::int64_t largestStart = 1'000'000'000;

/// The whole state of the game. The defaults are a new pet.
struct Stats {
    std::int64_t health = 100;
    std::int64_t hunger = 0;
    std::int64_t sleep = 0;
    std::int64_t food = 10;
    std::int64_t potions = 0;
    std::int64_t money = 100;

    constexpr bool alive() const { return health > 0; }

    constexpr std::int64_t &operator[](Stat stat) { return this->*member(stat); }
    constexpr std::int64_t operator[](Stat stat) const { return this->*member(stat); }

    bool operator==(const Stats &) const = default;

private:
    static constexpr std::array members{&Stats::health, &Stats::hunger,  &Stats::sleep,
                                        &Stats::food,   &Stats::potions, &Stats::money};

    static constexpr std::int64_t Stats::*member(Stat stat)
    {
        return members.at(static_cast<std::size_t>(stat));
    }
};

/// A pet cannot start out dead.
constexpr std::int64_t smallestStart(Stat stat)
{
    return stat == Stat::Health ? 1 : 0;
}

/// The stat's name in saves, options and code.
constexpr std::string_view idOf(Stat stat)
{
    constexpr std::array ids{"health", "hunger", "sleep", "food", "potions", "money"};
    return ids.at(static_cast<std::size_t>(stat));
}

} // namespace glassbox::pet
