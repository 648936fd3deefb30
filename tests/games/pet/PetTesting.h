#pragma once

#include "PetRules.h"

#include <QTest>

namespace glassbox::pet {

/// Lets QCOMPARE show the stats that differ.
inline char *toString(const Stats &pet)
{
    QByteArrayList values;
    for (const Stat stat : allStats) {
        values << QByteArray::number(static_cast<qint64>(pet[stat]));
    }
    return qstrdup(values.join(", ").constData());
}

/// The pet after the moves, written as for `pet run`.
inline Stats after(Stats pet, const QByteArray &moves)
{
    for (const char move : moves) {
        apply(pet, eventForKey(static_cast<char32_t>(move)).value());
    }
    return pet;
}

} // namespace glassbox::pet
