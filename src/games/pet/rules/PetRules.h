#pragma once

#include "PetStats.h"
#include "Step.h"

#include <optional>

namespace glassbox::pet {

/// Hunger, Sleep and Health each change what an update does from this value up.
inline constexpr std::int64_t threshold = 80;

enum class Event { Update, Feed, Nap, UsePotion, BuyPotion, BuyFood };

inline constexpr std::array allActions{Event::Feed, Event::Nap, Event::UsePotion, Event::BuyPotion,
                                       Event::BuyFood};

/// The lines of the rules, in the order of the listing.
enum class Line {
    OnUpdate,
    GetHungrier,
    GetSleepier,
    IfStarving,
    LoseHealth,
    IfExhausted,
    Collapse,
    WakeUpHungry,
    IfHealthy,
    EarnMoney,
    IfDead,
    EndGame,

    OnFeed,
    IfCanFeed,
    SpendFood,
    LoseHunger,

    OnNap,
    Rest,

    OnUsePotion,
    IfHasPotion,
    SpendPotion,
    GainHealth,

    OnBuyPotion,
    IfCanBuyPotion,
    PayForPotion,
    GainPotion,

    OnBuyFood,
    IfCanBuyFood,
    PayForFood,
    GainFood,
};

inline constexpr int lineCount = static_cast<int>(Line::GainFood) + 1;

template <class Tracer>
constexpr void update(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnUpdate, pet);
    pet.hunger += 1;
    trace.ran(Line::GetHungrier, pet);
    pet.sleep += 1;
    trace.ran(Line::GetSleepier, pet);
    if (trace.tested(Line::IfStarving, pet.hunger >= threshold, pet)) {
        pet.health -= 1;
        trace.ran(Line::LoseHealth, pet);
    }
    if (trace.tested(Line::IfExhausted, pet.sleep >= threshold, pet)) {
        pet.sleep = 0;
        trace.ran(Line::Collapse, pet);
        pet.hunger += 9;
        trace.ran(Line::WakeUpHungry, pet);
    }
    if (trace.tested(Line::IfHealthy, pet.health >= threshold, pet)) {
        pet.money += 1;
        trace.ran(Line::EarnMoney, pet);
    }
    if (trace.tested(Line::IfDead, pet.health == 0, pet)) {
        trace.ran(Line::EndGame, pet);
    }
}

template <class Tracer>
constexpr void feed(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnFeed, pet);
    if (trace.tested(Line::IfCanFeed, pet.hunger > 8 && pet.food > 0, pet)) {
        pet.food -= 1;
        trace.ran(Line::SpendFood, pet);
        pet.hunger -= 9;
        trace.ran(Line::LoseHunger, pet);
    }
}

template <class Tracer>
constexpr void nap(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnNap, pet);
    pet.sleep = 0;
    trace.ran(Line::Rest, pet);
}

template <class Tracer>
constexpr void usePotion(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnUsePotion, pet);
    if (trace.tested(Line::IfHasPotion, pet.potions > 0, pet)) {
        pet.potions -= 1;
        trace.ran(Line::SpendPotion, pet);
        pet.health += 9;
        trace.ran(Line::GainHealth, pet);
    }
}

template <class Tracer>
constexpr void buyPotion(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnBuyPotion, pet);
    if (trace.tested(Line::IfCanBuyPotion, pet.money > 8, pet)) {
        pet.money -= 9;
        trace.ran(Line::PayForPotion, pet);
        pet.potions += 1;
        trace.ran(Line::GainPotion, pet);
    }
}

template <class Tracer>
constexpr void buyFood(Stats &pet, Tracer &trace)
{
    trace.ran(Line::OnBuyFood, pet);
    if (trace.tested(Line::IfCanBuyFood, pet.money > 8, pet)) {
        pet.money -= 9;
        trace.ran(Line::PayForFood, pet);
        pet.food += 1;
        trace.ran(Line::GainFood, pet);
    }
}

/// Runs one event on the pet. Nothing happens to a pet that has died.
template <class Tracer = NoTrace>
constexpr void apply(Stats &pet, Event event, Tracer &&trace = {})
{
    if (!pet.alive()) {
        return;
    }
    switch (event) {
    case Event::Update: return update(pet, trace);
    case Event::Feed: return feed(pet, trace);
    case Event::Nap: return nap(pet, trace);
    case Event::UsePotion: return usePotion(pet, trace);
    case Event::BuyPotion: return buyPotion(pet, trace);
    case Event::BuyFood: return buyFood(pet, trace);
    }
}

/// The key of an action. An update is written as a full stop.
constexpr char keyOf(Event event)
{
    return std::string_view(".fspbt").at(static_cast<std::size_t>(event));
}

std::optional<Event> eventForKey(char32_t key);

/// The event's name in code.
std::string_view idOf(Event event);

/// What an action lacks.
enum class Refusal { NotHungry, NoFood, NotHungryAndNoFood, NoPotion, NoMoney };

/// Why a living pet would refuse the action, if it would.
std::optional<Refusal> refusalOf(const Stats &pet, Event action);

} // namespace glassbox::pet
