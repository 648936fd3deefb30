#include "NightSolver.h"

#include <algorithm>
#include <utility>

namespace glassbox::annalyn {

namespace {

/// A noise or a second look changes no more than waiting does, so neither is tried.
void collectWins(const Attempt &attempt, std::vector<Attempt> &wins)
{
    if (attempt.works(Action::Free)) {
        wins.push_back(attempt.after(Action::Free));
        return;
    }
    for (const Action action : {Action::Wait, Action::Signal, Action::FastAttack}) {
        if (attempt.works(action)) {
            collectWins(attempt.after(action), wins);
        }
    }
}

std::vector<Attempt> winsFrom(const Attempt &attempt)
{
    std::vector<Attempt> wins;
    collectWins(attempt, wins);
    return wins;
}

Attempt afterSpying(Attempt attempt)
{
    while (attempt.outcome() == Outcome::Playing && !attempt.did(Action::Spy)) {
        attempt = attempt.after(attempt.works(Action::Spy) ? Action::Spy : Action::Wait);
    }
    return attempt;
}

Plan bestPlanOf(const std::vector<Attempt> &wins)
{
    const Attempt best = std::ranges::min(
        wins, {}, [](const Attempt &win) { return std::pair(win.watchesUsed(), win.tricks()); });
    Plan plan;
    for (int watch = 0; watch < best.watchesUsed(); ++watch) {
        plan.push_back(best.turn(watch).action);
    }
    return plan;
}

} // namespace

std::optional<Solution> solve(const Night &night)
{
    const std::vector<Attempt> wins = winsFrom(afterSpying(Attempt(night)));
    if (wins.empty()) {
        return std::nullopt;
    }
    const Solution solution{bestPlanOf(wins),
                            std::ranges::min(wins, {}, &Attempt::tricks).tricks()};
    if (bestPlanOf(winsFrom(Attempt(night))).size() < solution.parPlan.size()) {
        return std::nullopt;
    }
    return solution;
}

std::optional<Plan> surePlan(const Attempt &attempt)
{
    // Freeing in the present watch takes no luck, even without having spied.
    const std::vector<Attempt> wins =
        winsFrom(attempt.works(Action::Free) ? attempt : afterSpying(attempt));
    return wins.empty() ? std::nullopt : std::optional(bestPlanOf(wins));
}

} // namespace glassbox::annalyn
