#include "PetAlgorithm.h"

#include "Numbers.h"
#include "PetWording.h"

namespace glassbox::pet {

using inside::Dialect;
using inside::Moment;

inside::SourceCode::GameFile PetAlgorithm::file()
{
    const auto nameOf = [](const QString &id, Dialect notation) {
        if (notation != Dialect::Pseudocode) {
            // unistd.h has a `sleep`.
            return notation == Dialect::C && id == u"sleep" ? QStringLiteral("sleepiness") : id;
        }
        const auto isIt = [&](auto named) { return idText(named) == id; };
        if (const auto stat = std::ranges::find_if(allStats, isIt); stat != allStats.end()) {
            return PetWording::name(*stat);
        }
        if (const auto action = std::ranges::find_if(allActions, isIt);
            action != allActions.end()) {
            return PetWording::name(*action);
        }
        //: A variable in pseudocode, so one word: a key, or the full stop that stands for an
        //: update.
        return isIt(Event::Update) ? PetWording::name(Event::Update) : tr("move");
    };
    const auto textOf = [nameOf](const QString &text, Dialect notation) {
        return text.endsWith(u':') ? nameOf(text.chopped(1).toLower(), notation) + u':' : text;
    };
    return {.name = "pet", .frames = {"pet"}, .nameOf = nameOf, .textOf = textOf};
}

PetAlgorithm::PetAlgorithm()
    : Recording(inside::SourceCode(file()))
{
    startFrom({});
}

void PetAlgorithm::startFrom(const Sample &start, const std::vector<Event> &events,
                             std::int64_t eventsBefore)
{
    m_start = start;
    std::vector<inside::Event> calls;
    calls.reserve(events.size());
    for (const Event event : events) {
        calls.push_back(eventFor(event, calls.empty() ? start.update : calls.back().number));
    }
    const auto giveStats = [this](program::Machine &machine) {
        for (const Stat stat : allStats) {
            if (const std::optional<int> global = source().global(idText(stat))) {
                machine.setGlobal(*global, program::Value::whole(m_start.stats[stat]));
            }
        }
    };
    this->start({.prepare = giveStats,
                 .runsMain = false,
                 .callsFunctions = true,
                 .eventsBefore = eventsBefore},
                calls);
}

bool PetAlgorithm::press(Event action)
{
    return act(eventFor(action, petAt(now()).update));
}

Sample PetAlgorithm::petAt(const Moment &moment) const
{
    Sample pet{moment.event ? moment.event->number : m_start.update, {}};
    for (const Stat stat : allStats) {
        // A changed rule may leave a fraction.
        const inside::Value held = value(moment, idText(stat));
        const auto *shown = std::get_if<QString>(&held);
        const double real = shown ? withLatinDigits(*shown).toDouble() : 0;
        pet.stats[stat] = number(moment, idText(stat))
                              .value_or(std::abs(real) <= largestStart ? std::llround(real) : 0);
    }
    return pet;
}

QString PetAlgorithm::sentenceAt(inside::Position position,
                                 const inside::Listing & /*listing*/) const
{
    const Moment &moment = at(position);
    if (moment.kind == Moment::Kind::Enters && moment.event && !moment.call->caller) {
        return beginning(Event(moment.event->kind));
    }
    const QString label = source().labelAt(moment.place);
    if (label.isEmpty() || !moment.condition) {
        return afterChange(label, petAt(moment).stats);
    }
    if (const auto event = Event(moment.event->kind);
        event != Event::Update && !*moment.condition) {
        const std::optional<Refusal> refusal = refusalOf(petAt(moment).stats, event);
        return refusal ? PetWording::refusal(*refusal) : QString();
    }
    const auto *limit = std::get_if<std::int64_t>(&moment.node->parts.back().constant);
    return afterTest(label, *moment.condition, limit ? formatDigits(*limit) : QString());
}

QString PetAlgorithm::eventName(const Moment &moment) const
{
    if (!moment.event) {
        return Recording::eventName(moment);
    }
    const auto event = Event(moment.event->kind);
    return event == Event::Update ? tr("Update %1").arg(formatNumber(moment.event->number))
                                  : PetWording::name(event);
}

QString PetAlgorithm::prompt() const
{
    return takesEvents(now())
               ? tr("Run the updates, or press one of the pet's keys. Your own pet is not touched.")
               : tr("Go back in time and act differently, or start from other stats.");
}

std::optional<inside::Event> PetAlgorithm::nextEvent(const Moment &last) const
{
    return takesEvents(last) && source().function(idText(Event::Update))
               ? std::optional(eventFor(Event::Update, petAt(last).update))
               : std::nullopt;
}

bool PetAlgorithm::takesEvents(const Moment &last) const
{
    return !last.endsProgram && petAt(last).stats.alive();
}

inside::Event PetAlgorithm::eventFor(Event event, std::int64_t updatesBefore) const
{
    const auto call = [function = source().function(idText(event))](program::Machine &machine) {
        const bool canCall =
            function && machine.tree().functions[std::size_t(*function)].parameterCount == 0;
        if (canCall) {
            machine.call(*function);
        }
        return canCall;
    };
    return {call, int(event), updatesBefore + (event == Event::Update ? 1 : 0)};
}

QString PetAlgorithm::beginning(Event event)
{
    switch (event) {
    case Event::Update: break;
    case Event::Feed: return tr("The F key asks the pet to eat.");
    case Event::Nap: return tr("The S key asks the pet to nap.");
    case Event::UsePotion: return tr("The P key asks the pet to drink a potion.");
    case Event::BuyPotion: return tr("The B key asks the shop for a potion.");
    case Event::BuyFood: return tr("The T key asks the shop for food.");
    }
    return tr("The clock ticks, so an update begins.");
}

QString PetAlgorithm::afterTest(const QString &label, bool held, const QString &limit)
{
    const QHash<QString, QString> sentences{
        {"starving", (held ? tr("Hunger is %1 or more: the pet is starving.")
                           : tr("Hunger is below %1, so Health is safe."))
                         .arg(limit)},
        {"exhausted", (held ? tr("Sleep is %1 or more: the pet cannot stay awake.")
                            : tr("Sleep is below %1, so the pet stays awake."))
                          .arg(limit)},
        {"healthy", (held ? tr("Health is %1 or more: the pet is well enough to earn.")
                          : tr("Health is below %1, so the pet earns nothing."))
                        .arg(limit)},
        {"dead",
         held ? tr("Health is 0: the pet has died.") : tr("Health is not 0, so the pet lives on.")},
        {"can-feed", tr("The pet is hungry enough, and there is food.")},
        {"has-potion", tr("There is a potion to drink.")},
        {"can-pay", tr("There is enough Money.")}};
    return sentences.value(label);
}

QString PetAlgorithm::afterChange(const QString &label, const Stats &pet)
{
    const auto with = [&](Stat stat, const QString &text) {
        return text.arg(formatDigits(pet[stat]));
    };
    const QHash<QString, QString> sentences{
        {"hungrier", with(Stat::Hunger, tr("Time makes the pet hungrier: Hunger is now %1."))},
        {"sleepier", with(Stat::Sleep, tr("Time makes the pet sleepier: Sleep is now %1."))},
        {"hurt", with(Stat::Health, tr("Starving hurts: Health is now %1."))},
        {"collapse", tr("It falls asleep where it stands, so Sleep is back to 0.")},
        {"wake", with(Stat::Hunger, tr("It wakes up much hungrier: Hunger is now %1."))},
        {"earn", with(Stat::Money, tr("It earns a coin: Money is now %1."))},
        {"end", tr("The game ends. No line will run again.")},
        {"take-food", with(Stat::Food, tr("A meal leaves the basket: Food is now %1."))},
        {"eat", with(Stat::Hunger, tr("The pet eats it: Hunger is now %1."))},
        {"rest", PetWording::done(Event::Nap)},
        {"take-potion", with(Stat::Potions, tr("A potion leaves the shelf: Potions is now %1."))},
        {"drink", with(Stat::Health, tr("The pet drinks it: Health is now %1."))},
        {"pay", with(Stat::Money, tr("You pay: Money is now %1."))},
        {"store-potion",
         with(Stat::Potions, tr("The potion goes on the shelf: Potions is now %1."))},
        {"store-food", with(Stat::Food, tr("The meal goes in the basket: Food is now %1."))}};
    return sentences.value(label);
}

} // namespace glassbox::pet
