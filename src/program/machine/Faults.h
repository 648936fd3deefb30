#pragma once

#include "Problem.h"

/// What can go wrong while a program runs, in any notation.
namespace glassbox::program::causes {

// Limits
inline constexpr Cause tooManySteps{QT_TRANSLATE_NOOP(
    "Program",
    "The program is still running after %2 steps, so it was stopped here. Does this loop ever end?")};
inline constexpr Cause tooManyCalls{QT_TRANSLATE_NOOP(
    "Program",
    "More than %2 calls are waiting for each other. A function that calls itself needs a case in which it stops.")};
inline constexpr Cause tooMuchMemory{QT_TRANSLATE_NOOP(
    "Program", "The program's values need more than %2 MiB. Does a text or a list keep growing?")};
inline constexpr Cause neverEnds{QT_TRANSLATE_NOOP(
    "Program", "This loop never ends: it comes round again with everything just as it was.")};
inline constexpr Cause inputEnded{
    QT_TRANSLATE_NOOP("Program", "The program wants more input, but the input has ended."),
    Exception::EOFError};
inline constexpr Cause overflow{
    QT_TRANSLATE_NOOP("Program", "Overflow: “%1” is too large a number.")};
/// The same words outside C, whose types alone have a size of their own.
inline constexpr Cause beyond64Bits = glassboxLimit(overflow.sentence);

// Variables and calls
inline constexpr Cause noValueYet{
    QT_TRANSLATE_NOOP("Program", "“%1” is used before it has a value."), Exception::NameError};
inline constexpr Cause localHasNoValue{
    QT_TRANSLATE_NOOP("Program", "“%1” has no value yet inside this function."),
    Exception::UnboundLocalError};
inline constexpr Cause noResult{
    QT_TRANSLATE_NOOP("Program", "“%1” ended without giving a result.")};
inline constexpr Cause notCallable{
    QT_TRANSLATE_NOOP("Program", "“%2” is not a function. It is %3."), Exception::TypeError};
inline constexpr Cause unknownKeyword{
    QT_TRANSLATE_NOOP("Program", "“%1” cannot take a value named “%2” here."),
    Exception::TypeError};
inline constexpr Cause noSuchMethod{
    QT_TRANSLATE_NOOP("Program", "The value %2 has nothing called “%3”."),
    Exception::AttributeError};
inline constexpr Cause exited{
    QT_TRANSLATE_NOOP("Program", "The program ended with this exit status: %2"),
    Exception::SystemExit};
inline constexpr Cause raised{QT_TRANSLATE_NOOP("Program", "The program raised an error: %2")};

// Values
inline constexpr Cause divisionByZero{QT_TRANSLATE_NOOP("Program", "Division by zero in “%1”."),
                                      Exception::ZeroDivisionError};
inline constexpr Cause realOverflow{
    QT_TRANSLATE_NOOP("Program", "Overflow: “%1” is too large a number."),
    Exception::OverflowError};
inline constexpr Cause cannotCalculate{
    QT_TRANSLATE_NOOP("Program", "This cannot be worked out: %2."), Exception::TypeError};
inline constexpr Cause cannotCompare{
    QT_TRANSLATE_NOOP("Program", "These two cannot be compared: %2."), Exception::TypeError};
inline constexpr Cause noRealResult{
    QT_TRANSLATE_NOOP("Program", "“%1” has no answer among ordinary numbers.")};
inline constexpr Cause badShift{
    QT_TRANSLATE_NOOP("Program", "Bits cannot be shifted like this: %2."), Exception::ValueError};
inline constexpr Cause needsTruth{
    QT_TRANSLATE_NOOP("Program", "True or false is needed here, not %2.")};
inline constexpr Cause needsNumber{QT_TRANSLATE_NOOP("Program", "A number is needed here, not %2."),
                                   Exception::TypeError};
inline constexpr Cause needsWhole{
    QT_TRANSLATE_NOOP("Program", "A whole number is needed here, not %2."), Exception::TypeError};
inline constexpr Cause needsText{QT_TRANSLATE_NOOP("Program", "Text is needed here, not %2."),
                                 Exception::TypeError};
inline constexpr Cause doesNotFit{
    QT_TRANSLATE_NOOP("Program", "The number %2 does not fit in this type.")};
inline constexpr Cause emptyRange{
    QT_TRANSLATE_NOOP("Program", "“%1” has no number to pick: the first is above the second."),
    Exception::ValueError};
inline constexpr Cause zeroStep{
    QT_TRANSLATE_NOOP("Program", "A step of 0 would never get anywhere."), Exception::ValueError};
inline constexpr Cause badFormat{
    QT_TRANSLATE_NOOP("Program", "The format “%2” does not fit the value %3."),
    Exception::ValueError};
inline constexpr Cause notAsPython = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot be sure what Python gives for “%1”, so it stops here."));

// Containers
inline constexpr Cause needsContainer{
    QT_TRANSLATE_NOOP("Program", "A list or a text is needed here, not %2."), Exception::TypeError};
inline constexpr Cause indexOutOfRange{
    QT_TRANSLATE_NOOP("Program", "There is no index %2. The indexes run from %3 to %4."),
    Exception::IndexError};
inline constexpr Cause nothingToIndex{
    QT_TRANSLATE_NOOP("Program", "There is nothing to take from %2: it is empty."),
    Exception::IndexError};
inline constexpr Cause noSuchKey{QT_TRANSLATE_NOOP("Program", "The dictionary has no key %2."),
                                 Exception::KeyError};
inline constexpr Cause cannotBeKey{
    QT_TRANSLATE_NOOP("Program", "%2 cannot be a key, because it can change."),
    Exception::TypeError};
inline constexpr Cause cannotChange{
    QT_TRANSLATE_NOOP("Program", "A part of %2 cannot be changed. Make a new value instead."),
    Exception::TypeError};
inline constexpr Cause changedInLoop{
    QT_TRANSLATE_NOOP("Program",
                      "The dictionary's keys changed while a loop was going through them."),
    Exception::RuntimeError};
inline constexpr Cause wrongItemCount{
    QT_TRANSLATE_NOOP("Program", "%3 does not have the right number of values. It needs %2."),
    Exception::ValueError};

// Advice
inline constexpr Cause useIntOnInput{QT_TRANSLATE_NOOP(
    "Program", "%2 is text, as all that input() gives is. Use int(...) to make it a number.")};
inline constexpr Cause useStr{
    QT_TRANSLATE_NOOP("Program", "To join a number to a text, use str(...).")};
inline constexpr Cause useWholeDivision{
    QT_TRANSLATE_NOOP("Program", "To divide and get a whole number, use %2.")};
inline constexpr Cause useGlobal{
    QT_TRANSLATE_NOOP("Program", "To use the one outside, start the function with “global %1”.")};
inline constexpr Cause useBrackets{
    QT_TRANSLATE_NOOP("Program", "To call a function, write brackets after its name.")};
inline constexpr Cause forgotReturn{
    QT_TRANSLATE_NOOP("Program", "A function gives None if it has no return.")};
inline constexpr Cause compareValues{
    QT_TRANSLATE_NOOP("Program", "To compare values, write == or !=.")};
inline constexpr Cause neverChanges{
    QT_TRANSLATE_NOOP("Program", "In its test, this never changes: %2.")};

} // namespace glassbox::program::causes
