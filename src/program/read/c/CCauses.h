#pragma once

#include "CFaults.h"
#include "Causes.h"

/// What the reader of C and C++ may say.
namespace glassbox::program::causes {
inline namespace ofC {

inline constexpr Cause noMain{QT_TRANSLATE_NOOP(
    "Program", "The program has no function called main, which is where C starts.")};
inline constexpr Cause curlyQuote{
    QT_TRANSLATE_NOOP("Program", "C needs straight quotes, not curly ones.")};
inline constexpr Cause notOneLetter{QT_TRANSLATE_NOOP(
    "Program", "Single quotes hold one plain letter. For a text, use double quotes.")};
inline constexpr Cause notACNumber{
    QT_TRANSLATE_NOOP("Program", "“%1” is not a number as C writes it.")};
inline constexpr Cause unknownHeader =
    glassboxLimit(QT_TRANSLATE_NOOP("Program", "Glassbox does not have the header “%1”."));
inline constexpr Cause macroWithValues = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program", "Glassbox cannot run a #define that takes values. Write “%1” as a function."));
inline constexpr Cause needsStd{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” is a name from C++. Write std:: before it, or “using namespace std;” at the top.")};
inline constexpr Cause needsName{QT_TRANSLATE_NOOP("Program", "A name is needed here, not “%1”.")};
inline constexpr Cause needsType{
    QT_TRANSLATE_NOOP("Program", "“%1” needs a type before it, such as int.")};
inline constexpr Cause notAFunction{
    QT_TRANSLATE_NOOP("Program", "“%1” is a variable, not a function. To multiply, write *.")};
inline constexpr Cause onlyInFunction{QT_TRANSLATE_NOOP(
    "Program",
    "Only declarations can stand outside a function. Is there a } too many above “%1”?")};
inline constexpr Cause functionInFunction{QT_TRANSLATE_NOOP(
    "Program", "The function “%1” is inside another one. Is a } missing above it?")};
inline constexpr Cause elseWithoutIf{QT_TRANSLATE_NOOP(
    "Program", "This else has no if. Look for a ; right after the if's test, or for missing { }.")};
inline constexpr Cause outsideSwitch{
    QT_TRANSLATE_NOOP("Program", "“%1” must stand directly inside a switch.")};
inline constexpr Cause caseTwice{QT_TRANSLATE_NOOP("Program", "This switch already has “%1”.")};
inline constexpr Cause needsConstant{QT_TRANSLATE_NOOP(
    "Program", "“%1” must be a fixed value that is known before the program runs.")};
inline constexpr Cause needsArraySize{
    QT_TRANSLATE_NOOP("Program", "The array “%1” needs a size in its square brackets.")};
inline constexpr Cause neverDefined{
    QT_TRANSLATE_NOOP("Program", "The function “%1” is declared, but its body is missing.")};
inline constexpr Cause declareFirst{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” is called before it is declared. Move the function up, or put its first line at the top, with a ; after it.")};
inline constexpr Cause headersDiffer = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "“%1” was declared earlier with other types. Glassbox needs one name for each function."));
inline constexpr Cause needsCall{
    QT_TRANSLATE_NOOP("Program", "“%1” is a function. To call it, put ( ) after its name.")};
inline constexpr Cause wrongType{
    QT_TRANSLATE_NOOP("Program", "“%1” has the type %2, but %3 is needed here.")};
inline constexpr Cause wrongOperand{
    QT_TRANSLATE_NOOP("Program", "“%1” has the type %2, which cannot be used like this.")};
inline constexpr Cause givesNothing{
    QT_TRANSLATE_NOOP("Program", "“%1” gives no value that can be used here.")};
inline constexpr Cause isConstant{
    QT_TRANSLATE_NOOP("Program", "“%1” is const, so it cannot be changed.")};
inline constexpr Cause arrayAssigned{QT_TRANSLATE_NOOP(
    "Program", "“%1” is an array, so = cannot fill it. Use a loop, or strcpy for a text.")};
inline constexpr Cause comparesAddresses{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” compares where two things are kept, not what they hold. To compare texts, use strcmp.")};
inline constexpr Cause pointerArithmetic = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "Glassbox cannot calculate with a pointer or an array, as “%1” does. Use an index in [ ]."));
inline constexpr Cause noClock = glassboxLimit(
    QT_TRANSLATE_NOOP("Program", "Glassbox has no clock, so “%1” can only be given to srand."));
inline constexpr Cause missingAmpersand{QT_TRANSLATE_NOOP(
    "Program", "scanf needs to know where to put the value. Write & before “%1”.")};
inline constexpr Cause wrongArrows{
    QT_TRANSLATE_NOOP("Program", "The arrows point the wrong way. Write cout << and cin >>.")};
inline constexpr Cause unsequenced{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” changes a variable and uses it again, and C does not say which comes first. Split it into two statements.")};
inline constexpr Cause unknownOrder{QT_TRANSLATE_NOOP(
    "Program",
    "The result of “%1” depends on which part is worked out first, and C does not say. Put the call in a statement of its own.")};

// Warnings
inline constexpr Cause assignsInTest{
    QT_TRANSLATE_NOOP("Program", "This test changes a variable: “%1”.")};
inline constexpr Cause emptyBody{QT_TRANSLATE_NOOP(
    "Program", "This ; ends the statement, so what follows does not belong to it.")};
inline constexpr Cause chainedComparison{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” compares the 0 or 1 of its first comparison with the last value. Join two comparisons with && instead.")};
inline constexpr Cause sizeOfParameter{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” is the size of a pointer here, not of the array. Pass the array's length too.")};
inline constexpr Cause flushesInput{QT_TRANSLATE_NOOP(
    "Program",
    "“%1” does nothing here, as on Linux. To skip a line break, put a space at the start of the next scanf's format.")};

} // namespace ofC
} // namespace glassbox::program::causes
