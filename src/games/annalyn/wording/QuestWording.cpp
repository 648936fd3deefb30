#include "QuestWording.h"

#include "Numbers.h"

namespace glassbox::annalyn {

QString QuestWording::storyTitle(int index)
{
    const std::array<QString, storySeeds.size()> titles{
        tr("Learn the way"), tr("Sleeping guards"), tr("A loyal friend"),  tr("Mind the archer"),
        tr("A short cut"),   tr("Bird calls"),      tr("Armour off"),      tr("Three watches"),
        tr("Not too soon"),  tr("Patience"),        tr("Two tricks"),      tr("The right moment"),
        tr("False hopes"),   tr("Only one way"),    tr("Just before dawn")};
    return titles.at(static_cast<std::size_t>(index));
}

QString QuestWording::title(Seed seed)
{
    if (const std::optional<int> index = storyIndexOf(seed)) {
        //: The number of a night, and its name.
        return tr("Night %1: %2").arg(formatDigits(*index + 1), storyTitle(*index));
    }
    return tr("The night of seed %1").arg(formatDigits(seed));
}

QString QuestWording::watchName(int watch)
{
    //: One of the ten parts of a night, with its number.
    return tr("Watch %1").arg(formatDigits(watch + 1));
}

QString QuestWording::tricksNeeded(int tricks)
{
    return tricks == 0   ? tr("This night can be won without a trick.")
           : tricks == 1 ? tr("This night needs one trick.")
                         : tr("This night needs both tricks.");
}

QString QuestWording::report(const QuestProgress &progress)
{
    const Attempt &attempt = progress.attempt();
    if (attempt.watchesUsed() == 0) {
        return tr("Free Annalyn's friend before dawn. Take one action in each watch.");
    }
    const bool noisy = attempt.turn(attempt.watchesUsed() - 1).noise;
    switch (attempt.outcome()) {
    case Outcome::Freed: return win(progress);
    case Outcome::Heard:
        return noise(attempt) + u' ' + tr("That was the third noise: Annalyn has to run.");
    case Outcome::Dawn:
        return (noisy ? noise(attempt) + u' ' : QString())
               + tr("Dawn has come, and the prisoner is not free.");
    case Outcome::Playing: break;
    }
    return noisy ? noise(attempt) : effect(attempt);
}

QString QuestWording::refusal(const Attempt &attempt, Action action)
{
    if (attempt.outcome() != Outcome::Playing) {
        return tr("This night is over.");
    }
    return action == Action::Signal ? tr("You have already signalled tonight.")
                                    : tr("You have already attacked tonight.");
}

QString QuestWording::advice(const Attempt &attempt, const std::optional<Plan> &plan)
{
    if (!plan) {
        return tr("No sure win is left from here. Undo, or start the night again.");
    }
    const Facts facts = attempt.factsAt(attempt.watchesUsed());
    const auto because = [&](Rule rule) { return CampWording::reason(rule, facts) + u' '; };
    switch (plan->at(static_cast<std::size_t>(attempt.watchesUsed()))) {
    case Action::Spy: return because(Rule::Spy) + tr("Spy now, to see the rest of the night.");
    case Action::Signal:
        return because(Rule::Signal)
               + tr("Signal now, to keep the prisoner awake for three watches.");
    case Action::FastAttack:
        return because(Rule::FastAttack) + tr("Attack now, to keep him down for three watches.");
    case Action::Free: return because(Rule::Free) + tr("Free the prisoner now!");
    case Action::Wait: break;
    }
    return attempt.did(Action::Spy)
               ? tr("Wait. Your best chance to free the prisoner comes in watch %1.")
                     .arg(formatDigits(std::ssize(*plan)))
               : because(Rule::Spy) + tr("Wait until you can spy.");
}

QString QuestWording::effect(const Attempt &attempt)
{
    const int watch = attempt.watchesUsed() - 1;
    const QString until = formatDigits(std::min(watch + 1 + watchesOfATrick, watchCount));
    switch (attempt.turn(watch).action) {
    case Action::Spy: return tr("Annalyn spies. The timeline shows the rest of the night.");
    case Action::Signal:
        return tr("A bird call! The prisoner stays awake to the end of watch %1.").arg(until);
    case Action::FastAttack:
        return tr("A hit! The knight counts as asleep to the end of watch %1.").arg(until);
    case Action::Wait:
    case Action::Free: break;
    }
    return tr("Annalyn waits in the dark.");
}

QString QuestWording::noise(const Attempt &attempt)
{
    const int watch = attempt.watchesUsed() - 1;
    const Rule rule = *ruleOf(attempt.turn(watch).action);
    const Facts facts = attempt.factsAt(watch);

    QStringList sentences{tr("A noise in watch %1!").arg(formatDigits(watch + 1))};
    if (rule == Rule::Spy) {
        sentences << tr("All three were asleep.");
    }
    for (const Fact fact : obstacles(rule, facts)) {
        sentences << (fact == Fact::Knight   ? tr("The knight was awake.")
                      : fact == Fact::Archer ? tr("The archer was awake.")
                                             : tr("The prisoner was asleep."));
    }
    if (allows(rule, facts.switched(Fact::Dog))) {
        sentences << tr("The dog was away.");
    }
    return sentences.join(u' ');
}

QString QuestWording::win(const QuestProgress &progress)
{
    const int watches = progress.attempt().watchesUsed();
    const int par = progress.night().solution.par();
    const QString freed =
        tr("The prisoner is free, in watch %1!").arg(formatDigits(watches)) + u' ';
    if (progress.earnedBadge()) {
        //: Par is the earliest watch in which a night can be won.
        return freed + tr("That is par on your first try: you earn the badge.");
    }
    return freed
           + (watches == par
                  ? tr("That is par. The badge needs a first try, without undo or hints.")
                  : tr("It can be done by watch %1.").arg(formatDigits(par)));
}

} // namespace glassbox::annalyn
