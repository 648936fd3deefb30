#pragma once

#include "PetJudge.h"
#include "PetLife.h"
#include "PetMood.h"

#include <QCoreApplication>
#include <QStringList>

namespace glassbox::pet {

/// The id of a stat, an event or a mood, for JSON and QML.
template <class Thing>
QString idText(Thing thing)
{
    const std::string_view id = idOf(thing);
    return QString::fromLatin1(id.data(), std::ssize(id));
}

/// What the game says, in the current language.
class PetWording {
    Q_DECLARE_TR_FUNCTIONS(PetWording)

public:
    static QString name(Stat stat);
    static QString name(Event action);

    /// The pet's own name, or the one that it has until it is given one.
    static QString petName(const QString &chosen);

    /// The six `Stat: value` lines.
    static QStringList lines(const Stats &pet);

    static QString updates(std::int64_t count);
    static QString mood(Mood mood);
    static QString done(Event action);
    static QString refusal(Refusal refusal);

    /// What a pet died of, and what could have saved it.
    static QString ending(const Stats &pet, std::int64_t starvingFor);

    static QString verdict(const Fate &fate);
};

} // namespace glassbox::pet
