#include "HiLoCommands.h"

#include "GuessReader.h"
#include "HiLoWording.h"
#include "Numbers.h"

namespace glassbox::hilo {

QList<Command> HiLoCommands::all()
{
    const Option secret{"secret", "N", tr("Player A's number, in place of a random one.")};
    const Option seed{"seed", "N", tr("The same seed always gives the same game.")};
    const Option maxTries{"max-tries", "N", tr("How many guesses Player B may make."), true};
    return {
        {"play",
         tr("Guess the secret, one guess a line. 0 gives up."),
         {secret, seed, topOption()},
         {},
         play},
        {"auto",
         tr("Let the computer play both sides, and print the transcript."),
         {maxTries, secret, seed, topOption()},
         {},
         playBoth},
    };
}

Option HiLoCommands::topOption()
{
    return {"max", "N", tr("The largest secret of Hi-Lo, from 2 to 1000000. The default is 100.")};
}

Result<Number> HiLoCommands::readTop(const Arguments &arguments)
{
    return arguments.number("max", smallestTop, largestTop, usualTop);
}

Result<Setup> HiLoCommands::readSetup(const Arguments &arguments)
{
    const auto top = readTop(arguments);
    if (!top) {
        return refuse(top.error());
    }
    const auto seed = arguments.seed();
    if (!seed) {
        return refuse(seed.error());
    }
    const auto secret = arguments.number("secret", 1, *top, 1);
    if (!secret) {
        return refuse(secret.error());
    }
    Setup setup{*top, seed->value_or(freshSeed())};
    if (arguments.has("secret")) {
        setup.secret = *secret;
    }
    return setup;
}

Result<ExitStatus> HiLoCommands::play(const Arguments &arguments, Console &console)
{
    const auto setup = readSetup(arguments);
    if (!setup) {
        return refuse(setup.error());
    }
    GuessReader reader(console.in);
    Round round = startPlay(*setup);
    while (!round.isOver()) {
        console.err << tr("Guess from 1 to %1 (0 gives up):").arg(formatDigits(round.top)) << ' '
                    << Qt::flush;
        const auto line = reader.readLine();
        if (!line) {
            console.err << Qt::endl;
            return refuse(line.error());
        }
        if (!line->has_value()) {
            console.err << Qt::endl;
        }
        const auto guess = *line ? HiLoWording::readGuess(**line, round.top) : surrender;
        if (!guess) {
            console.err << guess.error() << Qt::endl;
            continue;
        }
        round = playGuess(round, *guess);
        console.out << (round.reply ? HiLoWording::reply(*round.reply)
                                    : HiLoWording::secretIs(round.secret))
                    << Qt::endl;
    }
    return ExitStatus::Done;
}

Result<ExitStatus> HiLoCommands::playBoth(const Arguments &arguments, Console &console)
{
    const auto setup = readSetup(arguments);
    if (!setup) {
        return refuse(setup.error());
    }
    const auto maxTries = arguments.number("max-tries", 0, mostTries, 0);
    if (!maxTries) {
        return refuse(maxTries.error());
    }
    Round round = startAuto(*setup, *maxTries);
    console.out << HiLoWording::opening(*maxTries) << "\n\n";
    while (!round.isOver()) {
        const Round before = round;
        round = autoTurn(before, pickAtRandom);
        console.out << HiLoWording::paragraph(before, round) << "\n\n";
    }
    console.out << HiLoWording::ending(round) << '\n';
    return ExitStatus::Done;
}

} // namespace glassbox::hilo
