#include "HiLoAlgorithm.h"

#include "HiLoListings.h"
#include "HiLoNarration.h"

namespace glassbox::hilo {

void HiLoAlgorithm::start(const Choices &choices)
{
    m_choices = choices;
    Round blank;
    blank.top = choices.setup.top;

    // A user who is to guess finds the secret drawn already.
    load(blank, std::vector<Move>(userGuesses() ? 1 : 0));
}

std::vector<Turn> HiLoAlgorithm::turns(std::size_t most) const
{
    std::vector<Turn> found;
    for (Position at = position(); at > first() && found.size() < most;
         at = history().entryAt(at).begin) {
        const Round &round = history().stateAt(at);
        if (round.reply) {
            found.insert(found.begin(), {round.guess, *round.reply});
        }
    }
    return found;
}

inside::Listing HiLoAlgorithm::listing() const
{
    const Number top = m_choices.setup.top;
    return userGuesses() ? HiLoListings::play(top) : HiLoListings::both(top, m_choices.picker);
}

Round HiLoAlgorithm::apply(Round round, const Move &move, Trace &trace) const
{
    const bool isNew = round.secret == unset;
    if (!userGuesses()) {
        return isNew ? startAuto(m_choices.setup, m_choices.maxTries, trace)
                     : autoTurn(round, m_choices.picker, trace);
    }
    if (isNew) {
        round = startPlay(m_choices.setup, trace);
    }
    return move.guess ? playGuess(round, *move.guess, trace) : round;
}

inside::Values HiLoAlgorithm::values(const Round &round) const
{
    const auto value = [](Number number) {
        return number == unset ? inside::Value() : inside::Value(number);
    };
    if (userGuesses()) {
        return {value(round.secret), value(round.guess)};
    }
    return {value(round.secret), value(round.guess), value(round.range.low),
            value(round.range.high), value(round.triesLeft)};
}

QString HiLoAlgorithm::sentence(const Step &step, const Round & /*before*/) const
{
    return HiLoNarration::sentence(step, m_choices.picker);
}

QString HiLoAlgorithm::eventName(const Move &move, const Round &before) const
{
    return HiLoNarration::eventName(before.secret == unset && !move.guess ? 0 : before.tries + 1);
}

QString HiLoAlgorithm::prompt(const Round &round) const
{
    return HiLoNarration::prompt(round, userGuesses());
}

std::optional<Move> HiLoAlgorithm::nextEvent(const Round &round) const
{
    const bool follows = round.secret == unset || (!userGuesses() && !round.isOver());
    return follows ? std::optional(Move()) : std::nullopt;
}

QString HiLoAlgorithm::printed(const Step &step) const
{
    return HiLoNarration::printed(step);
}

} // namespace glassbox::hilo
