#include "HiLoNarration.h"

#include "HiLoWording.h"
#include "Numbers.h"

namespace glassbox::hilo {

QString HiLoNarration::sentence(const Step<Line, Round> &step, Picker picker)
{
    const Round &round = step.after;
    const bool holds = step.condition.value_or(false);
    const QString secret = formatDigits(round.secret);
    const QString guess = formatDigits(round.guess);
    const QString low = formatDigits(round.range.low);
    const QString high = formatDigits(round.range.high);
    const QString triesLeft = formatDigits(round.triesLeft);

    switch (step.line) {
    case Line::DrawSecret: return tr("Player A draws the secret: %1.").arg(secret);
    case Line::ReadGuess: return tr("Your guess goes into b: %1.").arg(guess);
    case Line::IfSurrender:
        return holds ? tr("The guess is 0, which means giving up.")
                     : tr("The guess is not 0, so you are not giving up.");
    case Line::SayYouWin: return tr("It is neither larger nor smaller, so you win.");
    case Line::RepeatWhileWrong:
        return holds ? tr("You have not won and not given up, so the loop goes round again.")
                     : tr("The game is decided, so the loop ends.");
    case Line::IfTooHigh:
        return (holds ? tr("The guess, %1, is larger than the secret.")
                      : tr("The guess, %1, is not larger than the secret."))
            .arg(guess);
    case Line::SayTooHigh: return tr("Player A answers “too high”.");
    case Line::IfTooLow:
        return (holds ? tr("The guess, %1, is smaller than the secret.")
                      : tr("The guess, %1, is not smaller than the secret."))
            .arg(guess);
    case Line::SayTooLow: return tr("Player A answers “too low”.");
    case Line::StartGuess: return tr("There is no guess yet, so b starts at 0.");
    case Line::StartLow:
    case Line::RaiseLow: return tr("The lowest possible number is now %1.").arg(low);
    case Line::StartHigh:
    case Line::LowerHigh: return tr("The highest possible number is now %1.").arg(high);
    case Line::ReadMaxTries: return tr("The number of tries is read: %1.").arg(triesLeft);
    case Line::WhileTriesLeft:
        return holds ? tr("There are tries left, so the loop runs.")
                     : tr("No tries are left, so the loop ends.");
    case Line::PickGuess:
        return (picker == pickByHalving ? tr("Player B takes the middle of %1 to %2: %3.")
                                        : tr("Player B picks at random from %1 to %2: %3."))
            .arg(low, high, guess);
    case Line::ShowGuess: return tr("The tries, the range and the guess are printed.");
    case Line::SpendTry: return tr("One try is used up, which leaves %1.").arg(triesLeft);
    case Line::SayPlayerWins: return tr("It is neither larger nor smaller, so Player B wins.");
    case Line::LeaveLoop: return tr("The loop is left at once.");
    case Line::IfFound:
        return holds ? tr("The last guess was the secret.") : tr("The secret was not found.");
    case Line::SayGivesUp: return HiLoWording::playerGivesUp();
    case Line::RevealSecret:
    case Line::SayNumberWas:
    case Line::SayNumberIs: break;
    }
    return tr("Player A shows the secret: %1.").arg(secret);
}

QString HiLoNarration::printed(const Step<Line, Round> &step)
{
    const Round &round = step.after;
    switch (step.line) {
    case Line::SayTooHigh:
    case Line::SayTooLow:
    case Line::SayYouWin: return HiLoWording::reply(round.reply.value());
    case Line::ShowGuess:
        return QStringLiteral("%1 %2 %3 %4")
            .arg(formatDigits(round.triesLeft), formatDigits(round.range.low),
                 formatDigits(round.range.high), formatDigits(round.guess));
    case Line::SayPlayerWins: return HiLoWording::playerWins();
    case Line::SayGivesUp: return HiLoWording::playerGivesUp();
    case Line::SayNumberWas: return HiLoWording::ending(round);
    case Line::RevealSecret:
    case Line::SayNumberIs: return HiLoWording::secretIs(round.secret);
    default: return {};
    }
}

QString HiLoNarration::eventName(Number tryNumber)
{
    //: "Start" is a noun here; "Try 3" is the third guess.
    return tryNumber == 0 ? tr("Start") : tr("Try %1").arg(formatDigits(tryNumber));
}

QString HiLoNarration::prompt(const Round &round, bool userGuesses)
{
    if (round.isOver()) {
        return tr("The program has ended. Go back, or start with a new secret.");
    }
    return userGuesses ? tr("Type a guess, or click one on the number line.")
                       : tr("Run the program, or go through it line by line.");
}

} // namespace glassbox::hilo
