#pragma once

#include "NumberRange.h"
#include "Random.h"
#include "Step.h"

#include <optional>

namespace glassbox::hilo {

/// The guess that gives up.
inline constexpr Number surrender = 0;
inline constexpr Number mostTries = 1'000'000'000;

/// The value of a variable that no line has set yet.
inline constexpr Number unset = -1;

enum class Outcome { Playing, Won, GaveUp };

/// One game. The listings call `secret` a, `guess` b and `triesLeft` max_tries, as the source does.
struct Round {
    Number top = usualTop;
    Number secret = unset;
    Number guess = unset;
    Range range{unset, unset};
    Number triesLeft = unset; ///< Counts down only when the computer plays both.
    Number tries = 0;
    std::optional<Reply> reply; ///< What was said to `guess`, once it has been said.
    Outcome outcome = Outcome::Playing;
    Random random{0};

    bool isOver() const { return outcome != Outcome::Playing; }
    bool operator==(const Round &) const = default;
};

/// All that decides a game before its first guess.
struct Setup {
    Number top = usualTop;
    Seed seed = 0;
    std::optional<Number> secret = std::nullopt; ///< In place of the seed's own.
};

/// The lines of both algorithms.
enum class Line {
    DrawSecret,
    // You guess
    ReadGuess,
    IfSurrender,
    RevealSecret,
    SayYouWin,
    RepeatWhileWrong,
    // Both
    IfTooHigh,
    SayTooHigh,
    IfTooLow,
    SayTooLow,
    // The computer plays both
    StartGuess,
    StartLow,
    StartHigh,
    ReadMaxTries,
    WhileTriesLeft,
    PickGuess,
    ShowGuess,
    SpendTry,
    LowerHigh,
    RaiseLow,
    SayPlayerWins,
    LeaveLoop,
    IfFound,
    SayNumberWas,
    SayGivesUp,
    SayNumberIs,
};

using RoundTrace = Trace<Line, Round>;

namespace detail {

/// The draw is made even for a given secret, so that Player B's picks depend on the seed alone.
inline Round withSecret(const Setup &setup)
{
    Round round;
    round.top = setup.top;
    round.random = Random(setup.seed);
    round.secret = setup.secret.value_or(round.random.between(1, setup.top));
    return round;
}

template <class Tracer>
void announceEnding(Round &round, Tracer &trace)
{
    if (trace.tested(Line::IfFound, round.guess == round.secret, round)) {
        trace.ran(Line::SayNumberWas, round);
    } else {
        round.outcome = Outcome::GaveUp;
        trace.ran(Line::SayGivesUp, round);
        trace.ran(Line::SayNumberIs, round);
    }
}

template <class Tracer>
void endUnlessTriesLeft(Round &round, Tracer &trace)
{
    if (!trace.tested(Line::WhileTriesLeft, round.triesLeft > 0, round)) {
        announceEnding(round, trace);
    }
}

} // namespace detail

// The first algorithm: the computer is Player A, and a person guesses.

template <class Tracer = NoTrace>
Round startPlay(const Setup &setup, Tracer &&trace = {})
{
    Round round = detail::withSecret(setup);
    round.range = {1, setup.top};
    trace.ran(Line::DrawSecret, round);
    return round;
}

/// A guess outside 0 to `top` is refused: it changes nothing, and so costs no try.
template <class Tracer = NoTrace>
Round playGuess(Round round, Number guess, Tracer &&trace = {})
{
    if (round.isOver() || guess < surrender || guess > round.top) {
        return round;
    }
    const auto say = [&](Reply reply, Line line) {
        round.reply = reply;
        round.range = round.range.after({guess, reply});
        round.tries += 1;
        trace.ran(line, round);
    };

    round.guess = guess;
    round.reply.reset();
    trace.ran(Line::ReadGuess, round);
    if (trace.tested(Line::IfSurrender, guess == surrender, round)) {
        round.outcome = Outcome::GaveUp;
        trace.ran(Line::RevealSecret, round);
    } else if (trace.tested(Line::IfTooHigh, guess > round.secret, round)) {
        say(Reply::TooHigh, Line::SayTooHigh);
    } else if (trace.tested(Line::IfTooLow, guess < round.secret, round)) {
        say(Reply::TooLow, Line::SayTooLow);
    } else {
        round.outcome = Outcome::Won;
        say(Reply::Win, Line::SayYouWin);
    }
    trace.tested(Line::RepeatWhileWrong, guess != round.secret && guess != surrender, round);
    return round;
}

// The second algorithm: the computer plays both.

/// How Player B chooses from what is left.
using Picker = Number (*)(Range, Random &);

inline Number pickAtRandom(Range range, Random &random)
{
    return random.between(range.low, range.high);
}

inline Number pickByHalving(Range range, Random & /*random*/)
{
    return range.middle();
}

template <class Tracer = NoTrace>
Round startAuto(const Setup &setup, Number maxTries, Tracer &&trace = {})
{
    Round round = detail::withSecret(setup);
    trace.ran(Line::DrawSecret, round);
    round.guess = 0;
    trace.ran(Line::StartGuess, round);
    round.range.low = 1;
    trace.ran(Line::StartLow, round);
    round.range.high = setup.top;
    trace.ran(Line::StartHigh, round);
    round.triesLeft = maxTries;
    trace.ran(Line::ReadMaxTries, round);
    detail::endUnlessTriesLeft(round, trace);
    return round;
}

/// One pass of the loop. `pick` is called as a Picker is, and must give a number in its range.
template <class Pick, class Tracer = NoTrace>
Round autoTurn(Round round, Pick &&pick, Tracer &&trace = {})
{
    if (round.isOver()) {
        return round;
    }
    round.guess = pick(round.range, round.random);
    round.reply.reset();
    trace.ran(Line::PickGuess, round);
    trace.ran(Line::ShowGuess, round);
    round.triesLeft -= 1;
    round.tries += 1;
    trace.ran(Line::SpendTry, round);

    if (trace.tested(Line::IfTooHigh, round.guess > round.secret, round)) {
        round.reply = Reply::TooHigh;
        trace.ran(Line::SayTooHigh, round);
        round.range.high = round.guess - 1;
        trace.ran(Line::LowerHigh, round);
    } else if (trace.tested(Line::IfTooLow, round.guess < round.secret, round)) {
        round.reply = Reply::TooLow;
        trace.ran(Line::SayTooLow, round);
        round.range.low = round.guess + 1;
        trace.ran(Line::RaiseLow, round);
    } else {
        round.reply = Reply::Win;
        round.outcome = Outcome::Won;
        trace.ran(Line::SayPlayerWins, round);
        trace.ran(Line::LeaveLoop, round);
        detail::announceEnding(round, trace);
        return round;
    }
    detail::endUnlessTriesLeft(round, trace);
    return round;
}

/// One pass of the loop, for a guess that has been chosen already.
inline Round autoTurnWith(const Round &round, Number guess)
{
    return autoTurn(round, [guess](Range, Random &) { return guess; });
}

} // namespace glassbox::hilo
