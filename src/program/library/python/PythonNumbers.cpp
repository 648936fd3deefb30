#include "Causes.h"
#include "PythonSupport.h"

#include <QRegularExpression>
#include <QtNumeric>

#include <charconv>
#include <cmath>

namespace glassbox::program::python {

namespace {

/// A number's text in ASCII, without the spaces around it, a plus, or the `_` between digits.
std::string plainDigitsOf(Runtime &runtime, std::u32string_view text, bool hasLetterDigits)
{
    runtime.charge(text.size());
    while (!text.empty() && QChar::isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && QChar::isSpace(text.back())) {
        text.remove_suffix(1);
    }
    const auto isDigitAt = [&](std::size_t at) {
        return at < text.size()
               && (QChar::isDigit(text[at]) || (hasLetterDigits && QChar::isLetter(text[at])));
    };
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char32_t letter = text[at];
        if (QChar::isDigit(letter)) {
            plain += char('0' + QChar::digitValue(letter));
        } else if (letter != U'_' || !isDigitAt(at - 1) || !isDigitAt(at + 1)) {
            plain += letter < 0x80 ? char(letter) : '?';
        }
    }
    return plain.starts_with('+') && !plain.starts_with("+-") ? plain.substr(1) : plain;
}

std::optional<double> realIn(const std::string &digits)
{
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()
        || digits.ends_with(')')) {
        return std::nullopt;
    }
    const double outOfRange = error == std::errc() ? 0 : QString::fromStdString(digits).toDouble();
    return error == std::errc() ? number
                                : std::copysign(outOfRange, digits.starts_with('-') ? -1 : 1);
}

/// To a multiple of a power of ten; a tie goes to the even one.
Value roundedWhole(Runtime &runtime, std::int64_t number, std::int64_t places, bool isJustAbove)
{
    if (places < -18) {
        throw fault(causes::beyond64Bits);
    }
    const auto calculate = [&](Operator sign, std::int64_t left, std::int64_t right) {
        return operate(runtime, sign, Type::Any, Value::whole(left), Value::whole(right)).bits;
    };
    const std::int64_t unit = calculate(Operator::Power, 10, -places);
    const std::int64_t below = calculate(Operator::FloorDivide, number, unit);
    const std::int64_t rest = calculate(Operator::Modulo, number, unit);
    const bool goesUp = rest * 2 > unit || (rest * 2 == unit && (isJustAbove || below % 2 != 0));
    return Value::whole(calculate(Operator::Multiply, below + (goesUp ? 1 : 0), unit));
}

} // namespace

Value toInt(Runtime &runtime, Values arguments)
{
    const Value value = arguments.empty() ? Value::whole(0) : arguments[0];
    const Value givenBase = argumentOf(runtime, arguments, 1, "base");
    const bool hasBase = arguments.size() > 1 || runtime.named("base").isSet();
    if (!value.is(Tag::Text) && !hasBase) {
        return value.isIntegral() ? Value::whole(value.bits)
                                  : integerOf(runtime, std::trunc(realOf(runtime, value)));
    }
    const std::int64_t base = hasBase ? indexOf(runtime, givenBase) : 10;
    const std::u32string_view text = textOf(runtime, value);
    std::string digits = plainDigitsOf(runtime, text, base > 10);
    constexpr std::size_t mostDigits = 4300;
    if (base < 2 || base > 36 || digits.size() > mostDigits) {
        throw fault(causes::notAsPython);
    }
    const std::size_t start = digits.starts_with('-') ? 1 : 0;
    const std::string_view marks = base == 2 ? "bB" : base == 8 ? "oO" : base == 16 ? "xX" : "";
    if (digits.size() > start + 2 && digits[start] == '0'
        && marks.find(digits[start + 1]) != std::string::npos
        && text.find(U'_') > text.find_first_of(U"bBoOxX")) {
        digits.replace(start, digits[start + 2] == '_' ? 3 : 2, "0");
    }
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, int(base));
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        Problem problem = fault(causes::notWholeText, {runtime.shown(value)});
        if (digits.find('.') != std::string::npos && realIn(digits)) {
            problem.advice = {&causes::useFloat};
        }
        throw std::move(problem).inPython(
            fromUtf8("invalid literal for int() with base " + std::to_string(base) + ": ")
            + quoted(runtime, value).substr(0, 200));
    }
    return error == std::errc() ? Value::whole(number) : throw fault(causes::beyond64Bits);
}

Value numbersIn(Runtime &runtime, Values arguments)
{
    static const QRegularExpression number(
        R"(^[ \t]*[-+]?(?:(?<whole>0|[1-9][0-9]*)|(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)[ \t]*\z)");
    const QString text = qStringOf(textOf(runtime, arguments[0]));
    std::vector<Value> numbers;
    for (const QStringView piece : qTokenize(text, u',')) {
        runtime.charge(Runtime::leastChargedWork + std::uint64_t(piece.size()));
        const QRegularExpressionMatch match = number.match(piece.toString());
        if (!match.hasMatch()) {
            throw fault(causes::notAsPython).advising(causes::writeInstead, {"float(…)"});
        }
        const Value digits = runtime.heap.makeText(piece.toString().toStdString());
        numbers.push_back((match.hasCaptured("whole") ? toInt : toFloat)(runtime, {&digits, 1}));
    }
    return numbers.size() == 1 ? numbers[0] : runtime.heap.make(Tag::Tuple, std::move(numbers));
}

Value toFloat(Runtime &runtime, Values arguments)
{
    if (arguments.empty() || !arguments[0].is(Tag::Text)) {
        return Value::real(arguments.empty() ? 0 : realOf(runtime, arguments[0]));
    }
    std::string digits = plainDigitsOf(runtime, runtime.heap.text(arguments[0]), false);
    if (const std::optional<double> number = realIn(digits)) {
        return Value::real(*number);
    }
    Problem problem = fault(causes::notNumberText, {runtime.shown(arguments[0])});
    std::ranges::replace(digits, ',', '.');
    if (realIn(digits)) {
        problem.advice = {&causes::usePoint};
    }
    throw std::move(problem).inPython(U"could not convert string to float: "
                                      + quoted(runtime, arguments[0]));
}

Value rounded(Runtime &runtime, Values arguments)
{
    const Value value = arguments[0];
    const double number = realOf(runtime, value);
    const Value givenPlaces = argumentOf(runtime, arguments, 1, "ndigits");
    const std::int64_t places = givenPlaces.is(Tag::None) ? 0 : indexOf(runtime, givenPlaces);
    if (value.isIntegral()) {
        return places >= 0 ? Value::whole(value.bits)
                           : roundedWhole(runtime, value.bits, places, false);
    }
    if (givenPlaces.is(Tag::None)) {
        return integerOf(runtime, std::nearbyint(number));
    }
    constexpr int mostPlaces = 323;
    if (!std::isfinite(number) || places > mostPlaces) {
        return value;
    }
    if (places < 0) {
        const double below = std::floor(number);
        return Value::real(std::copysign(
            roundedWhole(runtime, wholeOf(below).bits, places, below != number).asReal(), number));
    }
    // Through decimal digits, so that it is the exact value that is rounded: 2.675 is just below.
    std::array<char, std::size_t{2} * mostPlaces> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                    std::chars_format::fixed, int(places))
                          .ptr;
    return Value::real(realIn({std::as_const(digits).data(), end}).value());
}

} // namespace glassbox::program::python
