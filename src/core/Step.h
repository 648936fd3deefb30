#pragma once

#include <optional>
#include <vector>

namespace glassbox {

/// One line of a rule, as it ran. What it changed is the difference from the step before.
template <class Line, class State>
struct Step {
    Line line;
    std::optional<bool> condition; ///< What the line's test gave, if it has one.
    State after;

    bool operator==(const Step &) const = default;
};

/// Rules take a tracer and tell it of each line that they run:
///
///     if (trace.tested(Line::IfStarving, pet.hunger >= 80, pet)) {
///         pet.health -= 1;
///         trace.ran(Line::LoseHealth, pet);
///     }
///
/// This one keeps the steps, for Look inside.
template <class Line, class State>
struct Trace {
    std::vector<Step<Line, State>> steps;

    void ran(Line line, const State &after) { steps.push_back({line, std::nullopt, after}); }

    bool tested(Line line, bool condition, const State &state)
    {
        steps.push_back({line, condition, state});
        return condition;
    }
};

/// The tracer for a caller that wants no steps. It compiles to nothing.
struct NoTrace {
    template <class Line, class State>
    static constexpr void ran(Line /*line*/, const State & /*after*/)
    {
    }

    template <class Line, class State>
    static constexpr bool tested(Line /*line*/, bool condition, const State & /*state*/)
    {
        return condition;
    }
};

} // namespace glassbox
