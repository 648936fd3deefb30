#pragma once

#include "Faults.h"

/// What can go wrong in C's library.
namespace glassbox::program::causes {
inline namespace ofC {

inline constexpr Cause badArraySize{
    QT_TRANSLATE_NOOP("Program", "An array needs a size of at least 1, not %2.")};
inline constexpr Cause tooManyItems{
    QT_TRANSLATE_NOOP("Program", "There are more values than the array has room for.")};
inline constexpr Cause wrongRowLength{QT_TRANSLATE_NOOP(
    "Program", "The length of a row is %2 here, but %3 in the array that was passed.")};
inline constexpr Cause textDoesNotFit{QT_TRANSLATE_NOOP(
    "Program",
    "The text does not fit in the array. Places needed, with the end mark: %2. Places there: %3.")};
inline constexpr Cause textHasNoEnd{QT_TRANSLATE_NOOP(
    "Program", "The text in “%1” has no value yet, or lacks its end mark '\\0'.")};
inline constexpr Cause fixedText{QT_TRANSLATE_NOOP(
    "Program", "A text in quotes cannot be changed. Keep it in a char array instead.")};
inline constexpr Cause nullPointer{
    QT_TRANSLATE_NOOP("Program", "“%1” uses a pointer that points to nothing.")};
inline constexpr Cause keptPointer = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "Glassbox cannot keep the pointer “%1” here, because what it points to may be gone before it is used."));
inline constexpr Cause unknownFormat{QT_TRANSLATE_NOOP(
    "Program",
    "“%2” is not a format that Glassbox knows. To print a percent sign, write it twice.")};
inline constexpr Cause formatLacksValue{
    QT_TRANSLATE_NOOP("Program", "The format “%2” has no value to go with it.")};
inline constexpr Cause formatMismatch{
    QT_TRANSLATE_NOOP("Program", "The format “%2” does not fit “%1”, whose type is %3.")};
inline constexpr Cause notANumber{QT_TRANSLATE_NOOP(
    "Program",
    "The value to print is not a number. It comes from something like 0.0 / 0 or the root of a negative number.")};
inline constexpr Cause unknownCommand = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot run the command “%2”. It knows only cls, clear and pause."));
inline constexpr Cause assertionFails{QT_TRANSLATE_NOOP("Program", "The check “%1” has failed.")};

} // namespace ofC
} // namespace glassbox::program::causes
