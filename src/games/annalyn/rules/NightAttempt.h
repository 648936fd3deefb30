#pragma once

#include "AnnalynRules.h"

#include <optional>

namespace glassbox::annalyn {

inline constexpr int watchCount = 10;
inline constexpr int watchesOfATrick = 3;
inline constexpr int noisesThatLose = 3;

/// The facts of each watch as they were drawn, before any trick.
using Night = std::array<Facts, watchCount>;

enum class Action { Wait, Spy, Signal, FastAttack, Free };

inline constexpr std::array allActions{Action::Wait, Action::Spy, Action::Signal,
                                       Action::FastAttack, Action::Free};

/// The rule that decides whether an action works. Waiting has none.
std::optional<Rule> ruleOf(Action action);
std::string_view idOf(Action action);

constexpr bool isTrick(Action action)
{
    return action == Action::Signal || action == Action::FastAttack;
}

/// What Annalyn did in one watch.
struct Turn {
    Action action = Action::Wait;
    bool noise = false;

    bool operator==(const Turn &) const = default;
};

enum class Outcome { Playing, Freed, Heard, Dawn };

/// One try at a night. Watches count from 0.
class Attempt {
public:
    explicit Attempt(const Night &night = {});

    const Night &night() const { return m_night; }
    int watchesUsed() const { return m_used; }
    Turn turn(int watch) const { return m_turns.at(static_cast<std::size_t>(watch)); }

    /// The facts of a watch, as the tricks played so far have changed them.
    Facts factsAt(int watch) const;
    /// Whether `trick` was played in one of the three watches before `watch`.
    bool lasts(Action trick, int watch) const;
    /// Whether `action` was taken and made no noise.
    bool did(Action action) const { return watchOf(action).has_value(); }
    int noises() const;
    int tricks() const;
    Outcome outcome() const;

    /// False once the night is over, and for a trick that is spent.
    bool canTake(Action action) const;
    /// Whether an action can be taken now, and would make no noise.
    bool works(Action action) const;

    /// The attempt one watch later, or this one if the action cannot be taken.
    [[nodiscard]] Attempt after(Action action) const;
    /// The attempt one watch earlier.
    [[nodiscard]] Attempt undone() const;

    bool operator==(const Attempt &) const = default;

private:
    std::optional<int> watchOf(Action action) const;

    Night m_night;
    std::array<Turn, watchCount> m_turns{};
    int m_used = 0;
};

} // namespace glassbox::annalyn
