#pragma once

#include "Causes.h"
#include "Faults.h"

namespace glassbox::program::answers {

/// What only a short answer can be told, beside what any program can.
namespace causes {

using namespace program::causes;

// Its form
inline constexpr Cause empty{QT_TRANSLATE_NOOP("Program", "The answer is empty.")};
inline constexpr Cause noAlgebra{
    QT_TRANSLATE_NOOP("Program", "This game has no algebra notation. Choose code or Lisp.")};
inline constexpr Cause blank{QT_TRANSLATE_NOOP("Program", "Fill in the blank.")};
inline constexpr Cause algebraSign{QT_TRANSLATE_NOOP(
    "Program", "This mark means “not” only in algebra, which has single letters and no words.")};
inline constexpr Cause missingNear{QT_TRANSLATE_NOOP("Program", "“%2” is missing near “%1”.")};
inline constexpr Cause outsideLanguage{
    QT_TRANSLATE_NOOP("Program", "“%1” is unsupported in this small language.")};
inline constexpr Cause fraction{
    QT_TRANSLATE_NOOP("Program", "“%1” is unsupported: this answer takes whole numbers only.")};
inline constexpr Cause twoReadings{QT_TRANSLATE_NOOP(
    "Program", "This has two readings: “%2” or “%3”. Write it so that it has only one.")};
inline constexpr Cause secondFunction{QT_TRANSLATE_NOOP(
    "Program", "A second function is unsupported. Give one function, with nothing before it.")};
inline constexpr Cause missingBranch{
    QT_TRANSLATE_NOOP("Program", "What should happen then is missing. Write it after “%1”.")};
inline constexpr Cause resultNotGiven{QT_TRANSLATE_NOOP(
    "Program", "“%1” gets a value, but the answer gives no result. Add the line “return %1”.")};

// A beginner's slips
inline constexpr Cause wrongSign{
    QT_TRANSLATE_NOOP("Program", "In code, write “%2” in place of “%1”.")};
inline constexpr Cause actionsInARow{QT_TRANSLATE_NOOP("Program", "Write one action per line.")};
inline constexpr Cause lineNumbers{
    QT_TRANSLATE_NOOP("Program", "Remove the line numbers: they are not part of the code.")};

// Its names
inline constexpr Cause parameterCount{
    QT_TRANSLATE_NOOP("Program", "The header needs exactly these parameters: %2.")};
inline constexpr Cause parameterOrder{QT_TRANSLATE_NOOP(
    "Program", "“%1” is in the wrong place. Parameters bind by position, in this order: %2.")};
inline constexpr Cause askedRule{
    QT_TRANSLATE_NOOP("Program", "“%1” is the rule being asked, so the answer cannot call it.")};
inline constexpr Cause randomForbidden{QT_TRANSLATE_NOOP(
    "Program", "“%1” is not allowed here: with chance in the answer, nothing could be proved.")};

// Its types
inline constexpr Cause isNotTruth{
    QT_TRANSLATE_NOOP("Program", "“%1” is a number, but true or false is needed here.")};
inline constexpr Cause needsComparison{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” is a number, but true or false is needed here. A comparison is missing, as in “%1 > 5”.")};
inline constexpr Cause isNotNumber{
    QT_TRANSLATE_NOOP("Program", "“%1” is true or false, but a number is needed here.")};
inline constexpr Cause needsValue{
    QT_TRANSLATE_NOOP("Program", "“%1” gives no value, but one is needed here.")};
inline constexpr Cause needsAction{
    QT_TRANSLATE_NOOP("Program", "“%1” is a value, but an action is needed here.")};

// A pasted function. %2 is its language.
inline constexpr Cause notSure = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot be sure what “%1” does in %2. Write it in a plainer way."));
inline constexpr Cause needsBrackets{QT_TRANSLATE_NOOP(
    "Program", "Put brackets around “%1”: %2 may group it in another way than you expect.")};
inline constexpr Cause thrownAway{
    QT_TRANSLATE_NOOP("Program", "In %2, “%1” on its own does nothing.")};
inline constexpr Cause isConstant{
    QT_TRANSLATE_NOOP("Program", "“%1” is a constant, so it cannot be given another value.")};
inline constexpr Cause noFunction{
    QT_TRANSLATE_NOOP("Program", "It is not clear which function is the answer. Name it “%2”.")};
inline constexpr Cause actsOutsideFunction{
    QT_TRANSLATE_NOOP("Program", "“%1” is outside the answer's function. Move it inside.")};

// While it runs
inline constexpr Cause givesNoResult{QT_TRANSLATE_NOOP("Program", "The answer gives no result.")};
inline constexpr Cause notInAnswer{QT_TRANSLATE_NOOP(
    "Program", "“%1” cannot be used in an answer, because the game runs the answer by itself.")};
inline constexpr Cause calledByGame{
    QT_TRANSLATE_NOOP("Program", "The game calls “%2” by itself. Remove the line that calls it.")};
inline constexpr Cause remembers{QT_TRANSLATE_NOOP(
    "Program",
    "This function keeps a value from one call to the next. Here its result may depend only on these: %2.")};
inline constexpr Cause tooSlow = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "The answer takes too many steps to be checked on every case. Make it do less."));

// Only ever a warning
inline constexpr Cause notGuarded{QT_TRANSLATE_NOOP(
    "Program",
    "This line is outside the condition above, which guards only one statement. Use { } to guard several.")};
inline constexpr Cause foreignWord{
    QT_TRANSLATE_NOOP("Program", "Glassbox understands “%1”, but in %2 you would write “%3”.")};

} // namespace causes

/// Ends the reading.
[[noreturn]] inline void refuse(const Cause &cause, Span place, QStringList details = {})
{
    throw Problem(cause, place, std::move(details));
}

/// The same, for a fault of the whole text.
[[noreturn]] inline void refuse(const Cause &cause, std::nullopt_t nowhere,
                                QStringList details = {})
{
    throw Problem(cause, nowhere, std::move(details));
}

} // namespace glassbox::program::answers
