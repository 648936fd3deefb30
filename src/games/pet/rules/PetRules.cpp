#include "PetRules.h"

namespace glassbox::pet {

std::optional<Event> eventForKey(char32_t key)
{
    if (key == static_cast<char32_t>(keyOf(Event::Update))) {
        return Event::Update;
    }
    for (const Event action : allActions) {
        if (key == static_cast<char32_t>(keyOf(action))) {
            return action;
        }
    }
    return std::nullopt;
}

std::string_view idOf(Event event)
{
    constexpr std::array ids{"update", "feed", "nap", "use_potion", "buy_potion", "buy_food"};
    return ids.at(static_cast<std::size_t>(event));
}

// The rules are asked, not repeated: an action is refused when it would change nothing.
std::optional<Refusal> refusalOf(const Stats &pet, Event action)
{
    const auto changes = [action](const Stats &before) {
        Stats after = before;
        apply(after, action);
        return after != before;
    };
    if (changes(pet)) {
        return std::nullopt;
    }

    switch (action) {
    case Event::Feed: {
        Stats stocked = pet;
        stocked.food = 1;
        if (changes(stocked)) {
            return Refusal::NoFood;
        }
        return pet.food > 0 ? Refusal::NotHungry : Refusal::NotHungryAndNoFood;
    }
    case Event::UsePotion: return Refusal::NoPotion;
    case Event::BuyPotion:
    case Event::BuyFood: return Refusal::NoMoney;
    case Event::Update:
    case Event::Nap: break;
    }
    return std::nullopt;
}

} // namespace glassbox::pet
