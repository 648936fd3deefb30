#pragma once

#include "CampFacts.h"
#include "Step.h"

#include <vector>

// The four rules are those of Exercism's exercise "Annalyn's Infiltration" (MIT licence).
namespace glassbox::annalyn {

enum class Rule { FastAttack, Spy, Signal, Free };

inline constexpr std::array allRules{Rule::FastAttack, Rule::Spy, Rule::Signal, Rule::Free};

/// The name of a rule on the command line and in saves.
constexpr std::string_view idOf(Rule rule)
{
    constexpr std::array<std::string_view, 4> ids{"fast-attack", "spy", "signal", "free"};
    return ids.at(static_cast<std::size_t>(rule));
}

/// The parts of the rules, in the order in which they get their values.
enum class Part {
    AttackKnightAsleep,
    CanFastAttack,
    SpyKnightAwake,
    SpyArcherAwake,
    SpyPrisonerAwake,
    CanSpy,
    SignalPrisonerAwake,
    SignalArcherAsleep,
    CanSignal,
    DogPresent,
    DogArcherAsleep,
    WithDog,
    DogAway,
    AlonePrisonerAwake,
    AloneKnightAsleep,
    AloneArcherAsleep,
    Alone,
    CanFree,
};

/// A rule passes the value of each part through `part`, so a part that short-circuit skips is
/// never told of. This is the `part` of a caller that only wants the answer.
struct Unwatched {
    constexpr bool operator()(Part /*part*/, bool value) const { return value; }
};

template <class Watcher = Unwatched>
constexpr bool canFastAttack(bool knightAwake, Watcher part = {})
{
    return part(Part::CanFastAttack, part(Part::AttackKnightAsleep, !knightAwake));
}

template <class Watcher = Unwatched>
constexpr bool canSpy(bool knightAwake, bool archerAwake, bool prisonerAwake, Watcher part = {})
{
    return part(Part::CanSpy, part(Part::SpyKnightAwake, knightAwake)
                                  || part(Part::SpyArcherAwake, archerAwake)
                                  || part(Part::SpyPrisonerAwake, prisonerAwake));
}

template <class Watcher = Unwatched>
constexpr bool canSignalPrisoner(bool archerAwake, bool prisonerAwake, Watcher part = {})
{
    return part(Part::CanSignal, part(Part::SignalPrisonerAwake, prisonerAwake)
                                     && part(Part::SignalArcherAsleep, !archerAwake));
}

template <class Watcher = Unwatched>
constexpr bool canFreePrisoner(bool knightAwake, bool archerAwake, bool prisonerAwake,
                               bool dogPresent, Watcher part = {})
{
    const auto withDog = [&] {
        return part(Part::DogPresent, dogPresent) && part(Part::DogArcherAsleep, !archerAwake);
    };
    const auto alone = [&] {
        return part(Part::DogAway, !dogPresent) && part(Part::AlonePrisonerAwake, prisonerAwake)
               && part(Part::AloneKnightAsleep, !knightAwake)
               && part(Part::AloneArcherAsleep, !archerAwake);
    };
    return part(Part::CanFree, part(Part::WithDog, withDog()) || part(Part::Alone, alone()));
}

template <class Watcher = Unwatched>
constexpr bool allows(Rule rule, Facts facts, Watcher part = {})
{
    switch (rule) {
    case Rule::FastAttack: return canFastAttack(facts.knight, part);
    case Rule::Spy: return canSpy(facts.knight, facts.archer, facts.prisoner, part);
    case Rule::Signal: return canSignalPrisoner(facts.archer, facts.prisoner, part);
    case Rule::Free: break;
    }
    return canFreePrisoner(facts.knight, facts.archer, facts.prisoner, facts.dog, part);
}

/// The facts that a rule's function takes, in order.
std::vector<Fact> argumentsOf(Rule rule);

using RuleStep = Step<Part, Facts>;

/// Runs a rule, and gives each part that it worked out. The last one is the answer.
std::vector<RuleStep> stepsOf(Rule rule, Facts facts);

/// Those who must wake up or fall asleep before a rule holds, with the dog staying as it is.
/// Spying has none, since any of the three would do.
std::vector<Fact> obstacles(Rule rule, Facts facts);

} // namespace glassbox::annalyn
