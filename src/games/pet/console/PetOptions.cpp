#include "PetOptions.h"

#include "Numbers.h"
#include "PetWording.h"

#include <QSet>

namespace glassbox::pet {

Option PetOptions::startOption()
{
    return {"start", "STAT=N,...",
            tr("Begin an unsaved pet from these stats, such as health=3,hunger=90.")};
}

Result<Stats> PetOptions::start(const Arguments &arguments)
{
    if (!arguments.has("start")) {
        return Stats();
    }
    return parseStart(arguments.text("start")).map_error([](const QString &cause) {
        return aboutOption("start", cause);
    });
}

Result<Stats> PetOptions::parseStart(const QString &text)
{
    QStringList ids;
    for (const Stat stat : allStats) {
        ids << idText(stat);
    }

    Stats pet;
    QSet<int> given;
    for (const QString &part : text.split(u',')) {
        if (!part.contains(u'=')) {
            return refuse(
                tr("“%1” is not a stat with its value, such as hunger=90.").arg(excerpt(part)));
        }
        const Result<int> index = chooseFrom(ids, part.section(u'=', 0, 0));
        if (!index) {
            return refuse(index.error());
        }
        if (given.contains(*index)) {
            return refuse(tr("“%1” is given more than once.").arg(ids[*index]));
        }
        given << *index;

        const auto stat = static_cast<Stat>(*index);
        const Result<qint64> value =
            parseWholeNumber(part.section(u'=', 1), smallestStart(stat), largestStart);
        if (!value) {
            return refuse(ids[*index] + ": " + value.error());
        }
        pet[stat] = *value;
    }
    return pet;
}

Result<std::vector<Event>> PetOptions::moves(const Arguments &arguments)
{
    std::vector<Event> events;
    for (const char32_t move : arguments.text("moves").toStdU32String()) {
        const std::optional<Event> event = eventForKey(move);
        if (!event) {
            const QString shown = move == U' ' || (QChar::isPrint(move) && !QChar::isSpace(move))
                                      ? QString::fromUcs4(&move, 1)
                                      : QString::asprintf("U+%04X", static_cast<uint>(move));
            return refuse(aboutOption(
                "moves", tr("Character %1 is “%2”, which is not a move. The moves are: . f s p b t")
                             .arg(formatNumber(std::ssize(events) + 1), shown)));
        }
        events.push_back(*event);
    }
    return events;
}

} // namespace glassbox::pet
