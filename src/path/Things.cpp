#include "Things.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace glassbox::path {

namespace {

struct ThingEntry {
    const char *reward;
    const char *id;
    const char *name;
};

constexpr std::array thingEntries{
    ThingEntry{"pet-1", "train", QT_TRANSLATE_NOOP("Thing", "Toy train")},
    ThingEntry{"pet-2", "teddy", QT_TRANSLATE_NOOP("Thing", "Teddy bear")},
    ThingEntry{"pet-3", "clock", QT_TRANSLATE_NOOP("Thing", "Cuckoo clock")},
    ThingEntry{"pet-4", "painting", QT_TRANSLATE_NOOP("Thing", "Rainbow picture")},
    ThingEntry{"annalyn-1", "lantern", QT_TRANSLATE_NOOP("Thing", "Lantern")},
    ThingEntry{"annalyn-2", "hedgehog", QT_TRANSLATE_NOOP("Thing", "Hedgehog")},
    ThingEntry{"annalyn-3", "owl", QT_TRANSLATE_NOOP("Thing", "Owl")},
    ThingEntry{"hilo-1", "seahorse", QT_TRANSLATE_NOOP("Thing", "Seahorse")},
    ThingEntry{"hilo-2", "castle", QT_TRANSLATE_NOOP("Thing", "Sandcastle")},
    ThingEntry{"hilo-3", "jellyfish", QT_TRANSLATE_NOOP("Thing", "Jellyfish")},
    ThingEntry{"hilo-4", "turtle", QT_TRANSLATE_NOOP("Thing", "Turtle")},
    ThingEntry{"hilo-5", "chest", QT_TRANSLATE_NOOP("Thing", "Treasure chest")},
};

} // namespace

Thing thingFor(const QString &reward)
{
    const auto entry = std::ranges::find_if(
        thingEntries, [&](const ThingEntry &each) { return reward == each.reward; });
    if (entry == thingEntries.end()) {
        qFatal("No thing is drawn for the reward %s", qUtf8Printable(reward));
    }
    return {entry->id, QCoreApplication::translate("Thing", entry->name)};
}

} // namespace glassbox::path
