#include "NightAttempt.h"

#include <algorithm>

namespace glassbox::annalyn {

std::optional<Rule> ruleOf(Action action)
{
    switch (action) {
    case Action::Spy: return Rule::Spy;
    case Action::Signal: return Rule::Signal;
    case Action::FastAttack: return Rule::FastAttack;
    case Action::Free: return Rule::Free;
    case Action::Wait: break;
    }
    return std::nullopt;
}

std::string_view idOf(Action action)
{
    const std::optional<Rule> rule = ruleOf(action);
    return rule ? idOf(*rule) : "wait";
}

Attempt::Attempt(const Night &night)
    : m_night(night)
{
}

Facts Attempt::factsAt(int watch) const
{
    Facts facts = m_night.at(static_cast<std::size_t>(watch));
    facts.prisoner = facts.prisoner || lasts(Action::Signal, watch);
    facts.knight = facts.knight && !lasts(Action::FastAttack, watch);
    return facts;
}

bool Attempt::lasts(Action trick, int watch) const
{
    const std::optional<int> played = watchOf(trick);
    return played && *played < watch && watch <= *played + watchesOfATrick;
}

int Attempt::noises() const
{
    return static_cast<int>(std::ranges::count(m_turns, true, &Turn::noise));
}

int Attempt::tricks() const
{
    return (did(Action::Signal) ? 1 : 0) + (did(Action::FastAttack) ? 1 : 0);
}

Outcome Attempt::outcome() const
{
    if (did(Action::Free)) {
        return Outcome::Freed;
    }
    if (noises() >= noisesThatLose) {
        return Outcome::Heard;
    }
    return m_used == watchCount ? Outcome::Dawn : Outcome::Playing;
}

bool Attempt::canTake(Action action) const
{
    return outcome() == Outcome::Playing && !(isTrick(action) && did(action));
}

bool Attempt::works(Action action) const
{
    const std::optional<Rule> rule = ruleOf(action);
    return canTake(action) && (!rule || allows(*rule, factsAt(m_used)));
}

Attempt Attempt::after(Action action) const
{
    Attempt next = *this;
    if (canTake(action)) {
        next.m_turns.at(static_cast<std::size_t>(next.m_used++)) = {action, !works(action)};
    }
    return next;
}

Attempt Attempt::undone() const
{
    Attempt earlier = *this;
    if (m_used > 0) {
        earlier.m_turns.at(static_cast<std::size_t>(--earlier.m_used)) = {};
    }
    return earlier;
}

std::optional<int> Attempt::watchOf(Action action) const
{
    for (int watch = 0; watch < m_used; ++watch) {
        if (turn(watch) == Turn{action, false}) {
            return watch;
        }
    }
    return std::nullopt;
}

} // namespace glassbox::annalyn
