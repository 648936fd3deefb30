#include "Arithmetic.h"

#include "Build.h"
#include "CArithmetic.h"
#include "Containers.h"
#include "Faults.h"
#include "Formatting.h"
#include "Writing.h"

#include <QtNumeric>

#include <cmath>

namespace glassbox::program {

namespace {

using Whole = std::int64_t;

[[noreturn]] void refuseZero(const char32_t *pythonText)
{
    throw fault(causes::divisionByZero).inPython(pythonText);
}

/// Rounded once, as Python does, where a real cannot hold the two numbers exactly.
double quotientOf(Whole left, Whole right)
{
    constexpr std::uint64_t exactUpTo = std::uint64_t{1} << 53U;
    const std::uint64_t divisor = magnitudeOf(right);
    if (left == 0 || (magnitudeOf(left) <= exactUpTo && divisor <= exactUpTo)) {
        return double(left) / double(right);
    }
    std::uint64_t quotient = magnitudeOf(left) / divisor;
    std::uint64_t rest = magnitudeOf(left) % divisor;
    int exponent = 0;
    for (; quotient < exactUpTo * 8; --exponent) {
        rest *= 2;
        quotient = quotient * 2 + (rest >= divisor ? 1 : 0);
        rest -= rest >= divisor ? divisor : 0;
    }
    const double size = std::ldexp(double(quotient | (rest != 0 ? 1 : 0)), exponent);
    return (left < 0) != (right < 0) ? -size : size;
}

Value realPower(double base, double exponent)
{
    if (base == 0 && exponent < 0 && std::isfinite(exponent)) {
        refuseZero(U"0.0 cannot be raised to a negative power");
    }
    const bool areFinite = std::isfinite(base) && std::isfinite(exponent);
    if (base < 0 && areFinite && exponent != std::floor(exponent)) {
        throw fault(causes::noRealResult);
    }
    const double power = std::pow(base, exponent);
    if (areFinite && std::isinf(power)) {
        throw fault(causes::realOverflow).inPython(U"(34, 'Numerical result out of range')");
    }
    return Value::real(power);
}

Value wholePower(Whole base, Whole exponent)
{
    Whole power = 1;
    for (; exponent > 0; exponent /= 2) {
        if ((exponent % 2 == 1 && qMulOverflow(power, base, &power))
            || (exponent > 1 && qMulOverflow(base, base, &base))) {
            throw fault(causes::beyond64Bits);
        }
    }
    return Value::whole(power);
}

Value shifted(Operator sign, Whole number, Whole count)
{
    if (count < 0) {
        throw fault(causes::badShift, {QString::number(count)}).inPython(U"negative shift count");
    }
    const Whole bits = std::min<Whole>(count, 63);
    if (sign == Operator::ShiftRight) {
        return Value::whole(number >> bits);
    }
    if (number != 0 && (count > 63 || (number << bits) >> bits != number)) {
        throw fault(causes::beyond64Bits);
    }
    return Value::whole(number << bits);
}

std::optional<Value> operateOnWholes(Operator sign, Value left, Value right)
{
    const Whole x = left.bits;
    const Whole y = right.bits;
    const Tag bitsTag = left.is(Tag::Truth) && right.is(Tag::Truth) ? Tag::Truth : Tag::Whole;
    Whole result = 0;
    bool overflows = false;
    switch (sign) {
    case Operator::Add: overflows = qAddOverflow(x, y, &result); break;
    case Operator::Subtract: overflows = qSubOverflow(x, y, &result); break;
    case Operator::Multiply: overflows = qMulOverflow(x, y, &result); break;
    case Operator::Divide:
        if (y == 0) {
            refuseZero(U"division by zero");
        }
        return Value::real(quotientOf(x, y));
    case Operator::FloorDivide:
        if (y == 0) {
            refuseZero(U"integer division or modulo by zero");
        }
        overflows = y == -1 && x == std::numeric_limits<Whole>::min();
        result = overflows ? 0 : x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0);
        break;
    case Operator::Modulo:
        if (y == 0) {
            refuseZero(U"integer modulo by zero");
        }
        result = y == -1 ? 0 : x % y;
        result += result != 0 && (result < 0) != (y < 0) ? y : 0;
        break;
    case Operator::Power: return y < 0 ? realPower(double(x), double(y)) : wholePower(x, y);
    case Operator::ShiftLeft:
    case Operator::ShiftRight: return shifted(sign, x, y);
    case Operator::BitAnd: return Value{bitsTag, x & y};
    case Operator::BitOr: return Value{bitsTag, x | y};
    case Operator::BitXor: return Value{bitsTag, x ^ y};
    default: return std::nullopt;
    }
    if (overflows) {
        throw fault(causes::beyond64Bits);
    }
    return Value::whole(result);
}

std::optional<Value> operateOnReals(Operator sign, double x, double y)
{
    switch (sign) {
    case Operator::Add: return Value::real(x + y);
    case Operator::Subtract: return Value::real(x - y);
    case Operator::Multiply: return Value::real(x * y);
    case Operator::Power: return realPower(x, y);
    case Operator::Divide:
    case Operator::FloorDivide:
    case Operator::Modulo: break;
    default: return std::nullopt;
    }
    if (y == 0) {
        refuseZero(sign == Operator::Divide   ? U"float division by zero"
                   : sign == Operator::Modulo ? U"float modulo"
                                              : U"float floor division by zero");
    }
    if (sign == Operator::Divide) {
        return Value::real(x / y);
    }
    const double rest = std::fmod(x, y);
    const bool wraps = rest != 0 && (rest < 0) != (y < 0);
    if (sign == Operator::Modulo) {
        return Value::real(rest == 0 ? std::copysign(0.0, y) : wraps ? rest + y : rest);
    }
    const double nearlyWhole = (x - rest) / y - (wraps ? 1 : 0);
    const double below = std::floor(nearlyWhole);
    return Value::real(nearlyWhole == 0            ? std::copysign(0.0, x / y)
                       : nearlyWhole - below > 0.5 ? below + 1
                                                   : below);
}

[[noreturn]] void refuseOperands(Runtime &runtime, Operator sign, Value left, Value right)
{
    const auto isView = [](Value value) {
        return value.is(Tag::DictKeys) || value.is(Tag::DictItems);
    };
    if (isView(left) || isView(right) || (left.is(Tag::Builtin) && sign == Operator::BitOr)) {
        throw fault(causes::notAsPython);
    }
    Problem problem = fault(causes::cannotCalculate, {runtime.shown(left) + u' ' + signOf(sign)
                                                      + u' ' + runtime.shown(right)});
    adviseOnMixing(runtime, problem, left, right);
    if (runtime.dialect == Dialect::Python && sign == Operator::Add && left.is(Tag::Text)) {
        problem.pythonText = U"can only concatenate str (not \""
                             + fromUtf8(typeNameOf(runtime.heap, right)) + U"\") to str";
    }
    const bool joinsNumber = sign == Operator::Add && (left.is(Tag::Text) || right.is(Tag::Text))
                             && (left.isNumber() || right.isNumber());
    if (joinsNumber && problem.advice.cause == nullptr) {
        problem.advice = {&causes::useStr};
    }
    throw std::move(problem);
}

std::optional<Value> operateOnOthers(Runtime &runtime, Operator sign, Value left, Value right)
{
    const bool hasText = left.is(Tag::Text) || right.is(Tag::Text);
    if (sign == Operator::Add && left.is(Tag::Text) && right.is(Tag::Text)) {
        return runtime.heap.joined(left, right);
    }
    if (sign == Operator::Join
        || (sign == Operator::Add && hasText && runtime.dialect == Dialect::Pseudocode)) {
        const Value first = asText(runtime, left);
        return runtime.heap.joined(first, asText(runtime, right));
    }
    if (runtime.dialect != Dialect::Python) {
        return std::nullopt;
    }
    if (sign == Operator::Modulo && left.is(Tag::Text)) {
        return percentFormatted(runtime, left, right);
    }
    return operateOnContainers(runtime, sign, left, right, runtime.node().kind == Kind::Update);
}

Value fittedToVariable(Runtime &runtime, Value value, Type type)
{
    const bool isNumber = value.is(Tag::Whole) || value.is(Tag::Real);
    switch (type) {
    case Type::Whole:
        if (value.is(Tag::Real) && value.asReal() == std::floor(value.asReal())) {
            return wholeOf(value.asReal());
        }
        if (value.is(Tag::Real)) {
            throw fault(causes::needsWhole, {runtime.shown(value)})
                .advising(causes::useWholeDivision, {"DIV"});
        }
        return isNumber ? value : throw fault(causes::needsWhole, {runtime.shown(value)});
    case Type::Real:
        return isNumber ? Value::real(value.asReal())
                        : throw fault(causes::needsNumber, {runtime.shown(value)});
    case Type::Text:
        return value.is(Tag::Text) ? value : throw fault(causes::needsText, {runtime.shown(value)});
    case Type::Truth:
        return value.is(Tag::Truth) ? value
                                    : throw fault(causes::needsTruth, {runtime.shown(value)});
    default: return value;
    }
}

} // namespace

void adviseOnMixing(Runtime &runtime, Problem &problem, Value left, Value right)
{
    if (runtime.dialect != Dialect::Python) {
        return;
    }
    for (const Value value : {left, right}) {
        bool looksLikeNumber = false;
        if (value.is(Tag::Text) && value.high() < 32) {
            QString::fromStdString(toUtf8(runtime.heap.text(value))).toDouble(&looksLikeNumber);
        }
        if (looksLikeNumber) {
            problem.advice = {&causes::useIntOnInput, {runtime.shown(value)}};
        } else if (value.is(Tag::None)) {
            problem.advice = {&causes::forgotReturn};
        } else if (value.is(Tag::Function) || value.is(Tag::Builtin)) {
            problem.advice = {&causes::useBrackets};
        }
    }
}

Value operate(Runtime &runtime, Operator sign, Type type, Value left, Value right)
{
    if (followsC(type)) {
        return operateAsC(sign, type, left, right);
    }
    // Only pseudocode keeps truth values apart from numbers, and even it has XOR.
    const bool hasTruth = left.is(Tag::Truth) || right.is(Tag::Truth);
    const bool isLogic = left.tag == right.tag && sign >= Operator::BitAnd;
    std::optional<Value> result;
    if (!left.isNumber() || !right.isNumber() || sign == Operator::Join) {
        result = operateOnOthers(runtime, sign, left, right);
    } else if (!hasTruth || isLogic || runtime.dialect != Dialect::Pseudocode) {
        result = left.isIntegral() && right.isIntegral()
                     ? operateOnWholes(sign, left, right)
                     : operateOnReals(sign, left.asReal(), right.asReal());
    }
    if (!result) {
        refuseOperands(runtime, sign, left, right);
    }
    return *result;
}

Value negate(Runtime &runtime, Type type, Value value)
{
    if (value.is(Tag::Real)) {
        return Value::real(-value.asReal());
    }
    if (!value.is(Tag::Whole)
        && (!value.is(Tag::Truth) || runtime.dialect == Dialect::Pseudocode)) {
        throw fault(causes::needsNumber, {runtime.shown(value)});
    }
    return operate(runtime, Operator::Subtract, type, Value::whole(0), value);
}

Value invert(Runtime &runtime, Type type, Value value)
{
    if (!value.isIntegral()) {
        throw fault(causes::needsWhole, {runtime.shown(value)});
    }
    const Value inverted = Value::whole(~value.bits);
    return followsC(type) ? convertAsC(inverted, Type::Int64, type) : inverted;
}

Value convert(Runtime &runtime, Value value, Type from, Type to)
{
    if (value.isNumber()
        && (followsC(to) || (to == Type::Truth && runtime.dialect != Dialect::Pseudocode))) {
        return convertAsC(value, from, to);
    }
    return fittedToVariable(runtime, value, followsC(to) ? Type::Real : to);
}

Value wholeOf(double number)
{
    constexpr double limit = 9223372036854775808.0;
    if (std::isnan(number) || number < -limit || number >= limit) {
        throw fault(causes::beyond64Bits);
    }
    return Value::whole(Whole(number));
}

} // namespace glassbox::program
