#pragma once

#include "PetRules.h"

namespace glassbox::pet {

/// How the pet looks. A mood is only a picture of the stats: no rule depends on it.
enum class Mood { Content, Hungry, Starving, Drowsy, Ill, Gone };

/// The most urgent need shows, early enough for a player to meet it.
constexpr Mood moodOf(const Stats &pet)
{
    constexpr std::int64_t peckish = 50;
    constexpr std::int64_t yawning = 60;
    constexpr std::int64_t failing = 30;

    if (!pet.alive()) {
        return Mood::Gone;
    }
    if (pet.health < failing) {
        return Mood::Ill;
    }
    if (pet.hunger >= threshold) {
        return Mood::Starving;
    }
    if (pet.sleep >= yawning && pet.sleep >= pet.hunger) {
        return Mood::Drowsy;
    }
    if (pet.hunger >= peckish) {
        return Mood::Hungry;
    }
    return pet.health < threshold ? Mood::Ill : Mood::Content;
}

constexpr std::string_view idOf(Mood mood)
{
    constexpr std::array ids{"content", "hungry", "starving", "drowsy", "ill", "gone"};
    return ids.at(static_cast<std::size_t>(mood));
}

} // namespace glassbox::pet
