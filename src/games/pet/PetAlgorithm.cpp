#include "PetAlgorithm.h"

#include "Numbers.h"
#include "PetListing.h"
#include "PetWording.h"

namespace glassbox::pet {

inside::Listing PetAlgorithm::listing() const
{
    return PetListing::make();
}

Sample PetAlgorithm::apply(Sample state, const Event &event, Trace &trace) const
{
    glassbox::Trace<Line, Stats> run;
    pet::apply(state.stats, event, run);
    state.update += event == Event::Update ? 1 : 0;
    for (const auto &step : run.steps) {
        trace.steps.push_back({step.line, step.condition, {state.update, step.after}});
    }
    return state;
}

inside::Values PetAlgorithm::values(const Sample &state) const
{
    inside::Values all;
    for (const Stat stat : allStats) {
        all << state.stats[stat];
    }
    return all;
}

QString PetAlgorithm::sentence(const Step &step, const Sample &before) const
{
    if (step.condition) {
        return afterTest(step.line, *step.condition, before.stats);
    }
    const auto changed = [&](Stat stat, const QString &text) {
        return text.arg(formatDigits(step.after.stats[stat]));
    };
    switch (step.line) {
    case Line::OnUpdate: return tr("The clock ticks, so an update begins.");
    case Line::GetHungrier:
        return changed(Stat::Hunger, tr("Time makes the pet hungrier: Hunger is now %1."));
    case Line::GetSleepier:
        return changed(Stat::Sleep, tr("Time makes the pet sleepier: Sleep is now %1."));
    case Line::LoseHealth: return changed(Stat::Health, tr("Starving hurts: Health is now %1."));
    case Line::Collapse: return tr("It falls asleep where it stands, so Sleep is back to 0.");
    case Line::WakeUpHungry:
        return changed(Stat::Hunger, tr("It wakes up much hungrier: Hunger is now %1."));
    case Line::EarnMoney: return changed(Stat::Money, tr("It earns a coin: Money is now %1."));
    case Line::EndGame: return tr("The game ends. No line will run again.");
    case Line::OnFeed: return tr("The F key asks the pet to eat.");
    case Line::SpendFood:
        return changed(Stat::Food, tr("A meal leaves the basket: Food is now %1."));
    case Line::LoseHunger: return changed(Stat::Hunger, tr("The pet eats it: Hunger is now %1."));
    case Line::OnNap: return tr("The S key asks the pet to nap.");
    case Line::Rest: return PetWording::done(Event::Nap);
    case Line::OnUsePotion: return tr("The P key asks the pet to drink a potion.");
    case Line::SpendPotion:
        return changed(Stat::Potions, tr("A potion leaves the shelf: Potions is now %1."));
    case Line::GainHealth: return changed(Stat::Health, tr("The pet drinks it: Health is now %1."));
    case Line::OnBuyPotion: return tr("The B key asks the shop for a potion.");
    case Line::OnBuyFood: return tr("The T key asks the shop for food.");
    case Line::PayForPotion:
    case Line::PayForFood: return changed(Stat::Money, tr("You pay: Money is now %1."));
    case Line::GainPotion:
        return changed(Stat::Potions, tr("The potion goes on the shelf: Potions is now %1."));
    case Line::GainFood:
        return changed(Stat::Food, tr("The meal goes in the basket: Food is now %1."));
    default: return {};
    }
}

QString PetAlgorithm::afterTest(Line line, bool held, const Stats &pet)
{
    const auto allowed = [&](Event action, const QString &text) {
        const std::optional<Refusal> refusal = refusalOf(pet, action);
        return refusal ? PetWording::refusal(*refusal) : text;
    };
    switch (line) {
    case Line::IfStarving:
        return held ? tr("Hunger is 80 or more: the pet is starving.")
                    : tr("Hunger is below 80, so Health is safe.");
    case Line::IfExhausted:
        return held ? tr("Sleep is 80 or more: the pet cannot stay awake.")
                    : tr("Sleep is below 80, so the pet stays awake.");
    case Line::IfHealthy:
        return held ? tr("Health is 80 or more: the pet is well enough to earn.")
                    : tr("Health is below 80, so the pet earns nothing.");
    case Line::IfDead:
        return held ? tr("Health is 0: the pet has died.")
                    : tr("Health is not 0, so the pet lives on.");
    case Line::IfCanFeed:
        return allowed(Event::Feed, tr("The pet is hungry enough, and there is food."));
    case Line::IfHasPotion: return allowed(Event::UsePotion, tr("There is a potion to drink."));
    case Line::IfCanBuyPotion:
    case Line::IfCanBuyFood: return allowed(Event::BuyFood, tr("There is enough Money."));
    default: return {};
    }
}

QString PetAlgorithm::eventName(const Event &event, const Sample &before) const
{
    return event == Event::Update ? tr("Update %1").arg(formatNumber(before.update + 1))
                                  : PetWording::name(event);
}

QString PetAlgorithm::prompt(const Sample &state) const
{
    return state.stats.alive()
               ? tr("Run the updates, or press one of the pet's keys. Your own pet is not touched.")
               : tr("Go back in time and act differently, or start from other stats.");
}

std::optional<Event> PetAlgorithm::nextEvent(const Sample &state) const
{
    return state.stats.alive() ? std::optional(Event::Update) : std::nullopt;
}

} // namespace glassbox::pet
