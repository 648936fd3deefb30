#pragma once

#include "Problem.h"

/// What can go wrong in Python's library.
namespace glassbox::program::causes {

inline constexpr Cause notWholeText{
    QT_TRANSLATE_NOOP("Program", "The text %2 is not a whole number."), Exception::ValueError};
inline constexpr Cause notNumberText{QT_TRANSLATE_NOOP("Program", "The text %2 is not a number."),
                                     Exception::ValueError};
inline constexpr Cause badArgument{
    QT_TRANSLATE_NOOP("Program", "“%1” cannot work with the value %2."), Exception::ValueError};
inline constexpr Cause notFound{QT_TRANSLATE_NOOP("Program", "%2 is not in %3."),
                                Exception::ValueError};
inline constexpr Cause functionAsArgument = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot hand the function %2 to another one. Use a loop instead."));
inline constexpr Cause refusedCommand = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "A program cannot reach outside Glassbox, so the command %2 is refused. Only cls, clear and pause work."));

// Advice
inline constexpr Cause useFloat{
    QT_TRANSLATE_NOOP("Program", "For a number with a fraction, use float(...).")};
inline constexpr Cause usePoint{
    QT_TRANSLATE_NOOP("Program", "In a program, a fraction is written with a point: 2.5.")};

} // namespace glassbox::program::causes
