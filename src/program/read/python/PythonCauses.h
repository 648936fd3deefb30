#pragma once

#include "Causes.h"

/// What only Python's reader says.
namespace glassbox::program::causes {

inline constexpr Cause needsIndent{
    QT_TRANSLATE_NOOP("Program", "After this colon, the next line must be indented.")};
inline constexpr Cause mixedIndent{QT_TRANSLATE_NOOP(
    "Program", "This line's indent mixes tabs and spaces in another way than the lines above.")};
inline constexpr Cause leadingZero{
    QT_TRANSLATE_NOOP("Program", "A whole number such as “%1” cannot start with 0.")};
inline constexpr Cause outerVariable = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "Glassbox cannot let a function use “%1” from the function around it. Give it as a parameter."));
inline constexpr Cause lateGlobal{
    QT_TRANSLATE_NOOP("Program", "“global %1” must come before the function uses that name.")};
inline constexpr Cause argumentOrder{
    QT_TRANSLATE_NOOP("Program", "“%1” must come before those that have an =.")};
inline constexpr Cause generator = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot run a generator. Put “%1” in square brackets to make a list."));
inline constexpr Cause unsupportedSet = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot run a set such as “%1”. Use a list, in square brackets."));

inline constexpr Cause keywordAsName{
    QT_TRANSLATE_NOOP("Program", "“%1” is one of Python's own words. Choose another name.")};

// Warnings
inline constexpr Cause textWithNumber{
    QT_TRANSLATE_NOOP("Program", "“%1” compares a text with a number, and those are never equal.")};
inline constexpr Cause alwaysTrue{
    QT_TRANSLATE_NOOP("Program", "After “or”, “%1” on its own always counts as true.")};
inline constexpr Cause neverCalled{
    QT_TRANSLATE_NOOP("Program", "“%1” does nothing without brackets. To call it, write %1().")};
inline constexpr Cause otherSpelling{
    QT_TRANSLATE_NOOP("Program", "“%1” is read as “%2” here. Python itself needs the exact name.")};
inline constexpr Cause onlyCompares{QT_TRANSLATE_NOOP(
    "Program", "This line only compares, and changes nothing. To give a value, write one =.")};

// Advice
inline constexpr Cause quoteText{
    QT_TRANSLATE_NOOP("Program", "If you mean it as text, put it in quotes.")};
inline constexpr Cause addImport{
    QT_TRANSLATE_NOOP("Program", "Start the program with this line: %2")};
inline constexpr Cause useStraightQuotes{
    QT_TRANSLATE_NOOP("Program", "Python needs straight quotes: \"like this\".")};

} // namespace glassbox::program::causes
