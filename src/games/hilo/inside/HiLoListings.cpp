#include "HiLoListings.h"

#include "HiLoPrograms.h"
#include "HiLoWording.h"

namespace glassbox::hilo {

namespace {

using inside::noLine;
using inside::Row;

Row drawRow(Number top)
{
    return {Line::DrawSecret, 0, QStringLiteral("a ← RANDOM(1, %1)").arg(top),
            QStringLiteral("a = choose_secret(1, %1)").arg(top),
            QStringLiteral("a = choose_secret(1, %1);").arg(top)};
}

Row printRow(Line line, int depth, const QString &translated, const QString &english)
{
    return {line, depth, QStringLiteral("PRINT(\"%1\")").arg(translated),
            QStringLiteral("print(\"%1\")").arg(english),
            QStringLiteral("puts(\"%1\");").arg(english)};
}

Row secretRow(Line line, int depth, const QString &translated, const QString &verb)
{
    return {line, depth, QStringLiteral("PRINT(\"%1\", a)").arg(translated),
            QStringLiteral("print(f\"Player A's number %1 {a}.\")").arg(verb),
            QStringLiteral("printf(\"Player A's number %1 %ld.\\n\", a);").arg(verb)};
}

Row elseRow(int depth)
{
    return {noLine, depth, "ELSE", "else:", "} else {"};
}

Row endIfRow(int depth)
{
    return {noLine, depth, "END IF", "", "}"};
}

Row tooLowRow()
{
    return {Line::IfTooLow, 1, "ELSE IF `b < a` THEN", "elif `b < a`:", "} else if (`b < a`) {"};
}

Row pickRow(Picker picker)
{
    if (picker == pickByHalving) {
        return {Line::PickGuess, 1, "b ← (low + high) DIV 2", "b = (low + high) // 2",
                "b = (low + high) / 2;"};
    }
    return {Line::PickGuess, 1, "b ← RANDOM(low, high)", "b = randint(low, high)",
            "b = randint(low, high);"};
}

} // namespace

inside::Listing HiLoListings::play(Number top)
{
    return {
        .fileName = "hilo-play",
        .variables = {{"a"}, {"b"}},
        .rows =
            {
                drawRow(top),
                {noLine, 0, "", "again = True", ""},
                {noLine, 0, "DO", "while again:", "do {"},
                {Line::ReadGuess, 1, "READ(b)", "b = read_guess()", "b = read_guess();"},
                {Line::IfSurrender, 1, "IF `b = 0` THEN", "if `b == 0`:", "if (`b == 0`) {"},
                //: The secret is printed after these words.
                secretRow(Line::RevealSecret, 2, tr("The number is"), "is"),
                {Line::IfTooHigh, 1, "ELSE IF `b > a` THEN",
                 "elif `b > a`:", "} else if (`b > a`) {"},
                printRow(Line::SayTooHigh, 2, HiLoWording::reply(Reply::TooHigh), "too high"),
                tooLowRow(),
                printRow(Line::SayTooLow, 2, HiLoWording::reply(Reply::TooLow), "too low"),
                elseRow(1),
                printRow(Line::SayYouWin, 2, HiLoWording::reply(Reply::Win), "you win"),
                endIfRow(1),
                {Line::RepeatWhileWrong, 0, "WHILE `b ≠ a AND b ≠ 0`", "",
                 "} while (`b != a && b != 0`);"},
                {Line::RepeatWhileWrong, 1, "", "again = `b != a and b != 0`", ""},
            },
        .unpredictable = {Line::DrawSecret, Line::ReadGuess},
        .prints = true,
        .pseudocodeProgram = "DECLARE a, b AS INTEGER\n@RULES@\n",
        .pythonProgram = pythonPlayProgram(top),
        .cProgram = cPlayProgram(top),
    };
}

inside::Listing HiLoListings::both(Number top, Picker picker)
{
    inside::Listing listing{
        .fileName = picker == pickByHalving ? "hilo-halving" : "hilo-auto",
        .variables = {{"a"}, {"b"}, {"low"}, {"high"}, {"max_tries"}},
        .rows =
            {
                drawRow(top),
                {Line::StartGuess, 0, "b ← 0", "b = 0", "b = 0;"},
                {Line::StartLow, 0, "low ← 1", "low = 1", "low = 1;"},
                {Line::StartHigh, 0, QStringLiteral("high ← %1").arg(top),
                 QStringLiteral("high = %1").arg(top), QStringLiteral("high = %1;").arg(top)},
                {Line::ReadMaxTries, 0, "READ(max_tries)", "max_tries = read_max_tries()",
                 "max_tries = read_max_tries();"},
                {Line::WhileTriesLeft, 0, "WHILE `max_tries > 0` DO",
                 "while `max_tries > 0`:", "while (`max_tries > 0`) {"},
                pickRow(picker),
                {Line::ShowGuess, 1, "PRINT(max_tries, low, high, b)",
                 "show(max_tries, low, high, b)", "show(max_tries, low, high, b);"},
                {Line::SpendTry, 1, "max_tries ← max_tries − 1", "max_tries = max_tries - 1",
                 "max_tries = max_tries - 1;"},
                {Line::IfTooHigh, 1, "IF `b > a` THEN", "if `b > a`:", "if (`b > a`) {"},
                printRow(Line::SayTooHigh, 2, HiLoWording::reply(Reply::TooHigh), "=> too high\\n"),
                {Line::LowerHigh, 2, "high ← b − 1", "high = b - 1", "high = b - 1;"},
                tooLowRow(),
                printRow(Line::SayTooLow, 2, HiLoWording::reply(Reply::TooLow), "=> too low\\n"),
                {Line::RaiseLow, 2, "low ← b + 1", "low = b + 1", "low = b + 1;"},
                elseRow(1),
                printRow(Line::SayPlayerWins, 2, HiLoWording::playerWins(), "Player B wins!\\n"),
                {Line::LeaveLoop, 2, "BREAK", "break", "break;"},
                endIfRow(1),
                {noLine, 0, "END WHILE", "", "}"},
                {Line::IfFound, 0, "IF `b = a` THEN", "if `b == a`:", "if (`b == a`) {"},
                //: The secret is printed after these words.
                secretRow(Line::SayNumberWas, 1, tr("The number was"), "was"),
                elseRow(0),
                printRow(Line::SayGivesUp, 1, HiLoWording::playerGivesUp(), "Player B gives up."),
                secretRow(Line::SayNumberIs, 1, tr("The number is"), "is"),
                endIfRow(0),
            },
        .unpredictable = {Line::DrawSecret, Line::ReadMaxTries},
        .prints = true,
        .pseudocodeProgram = "DECLARE a, b, low, high, max_tries AS INTEGER\n@RULES@\n",
        .pythonProgram = pythonAutoProgram(),
        .cProgram = cAutoProgram(),
    };
    if (picker == pickAtRandom) {
        listing.unpredictable.append(Line::PickGuess);
    }
    return listing;
}

} // namespace glassbox::hilo
