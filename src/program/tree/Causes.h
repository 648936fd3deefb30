#pragma once

#include "Problem.h"

/// What any reader may say. Each notation, and the machine, has a list of its own too.
namespace glassbox::program::causes {

inline constexpr Cause tooLong{
    QT_TRANSLATE_NOOP("Program", "The text is too long: the limit is %2 KiB.")};
inline constexpr Cause tooDeep{
    QT_TRANSLATE_NOOP("Program", "The nesting is too deep: the limit is %2 levels.")};
inline constexpr Cause notText{QT_TRANSLATE_NOOP(
    "Program", "This is not plain text in UTF-8. Save it as UTF-8 and try again.")};
inline constexpr Cause unexpected{QT_TRANSLATE_NOOP("Program", "“%1” does not fit here.")};
inline constexpr Cause missingValue{
    QT_TRANSLATE_NOOP("Program", "Something is missing after “%1”.")};
inline constexpr Cause missingWord{QT_TRANSLATE_NOOP("Program", "“%2” is missing after “%1”.")};
inline constexpr Cause unclosed{
    QT_TRANSLATE_NOOP("Program", "“%1” is opened here but never closed.")};
inline constexpr Cause indentation{
    QT_TRANSLATE_NOOP("Program", "The indent of this line does not match its block.")};
inline constexpr Cause unsupported =
    glassboxLimit(QT_TRANSLATE_NOOP("Program", "Glassbox cannot run “%1”."));
inline constexpr Cause unknownName{QT_TRANSLATE_NOOP("Program", "“%1” is an unknown name."),
                                   Exception::NameError};
inline constexpr Cause declaredTwice{
    QT_TRANSLATE_NOOP("Program", "“%1” is declared twice. Choose another name.")};
inline constexpr Cause argumentCount{
    QT_TRANSLATE_NOOP("Program", "“%1” has the wrong number of values. It takes %2."),
    Exception::TypeError};
inline constexpr Cause notAssignable{
    QT_TRANSLATE_NOOP("Program", "“%1” is not a variable, so it cannot be given a value.")};
inline constexpr Cause belongsToGame{
    QT_TRANSLATE_NOOP("Program", "“%1” belongs to the game, so an answer cannot set it.")};
inline constexpr Cause outsideLoop{QT_TRANSLATE_NOOP("Program", "“%1” works only inside a loop.")};
inline constexpr Cause outsideFunction{
    QT_TRANSLATE_NOOP("Program", "“%1” works only inside a function.")};
inline constexpr Cause numberTooLarge = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "“%1” is too large a number. Whole numbers have at most 64 bits here."));

// Advice
inline constexpr Cause didYouMean{QT_TRANSLATE_NOOP("Program", "Did you mean “%2”?")};
inline constexpr Cause writeInstead{QT_TRANSLATE_NOOP("Program", "Write this instead: %2")};
inline constexpr Cause compareWithTwoSigns{
    QT_TRANSLATE_NOOP("Program", "One = gives a value. To compare, write ==.")};

} // namespace glassbox::program::causes
