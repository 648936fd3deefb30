#include "Causes.h"
#include "PythonSupport.h"

#include <QtNumeric>

#include <fmt/format.h>

#include <cmath>

/// The module `random`. Each function makes the draws that CPython's does, in the same order.
namespace glassbox::program::python {

namespace {

[[noreturn]] void refuseEmptyRange(std::int64_t from, std::int64_t to, std::int64_t step,
                                   bool namesEnds)
{
    Problem problem = fault(causes::emptyRange);
    if (std::int64_t width = 0; !qSubOverflow(to, from, &width)) {
        const std::string ends =
            namesEnds && step == 1 ? fmt::format(" ({}, {}, {})", from, to, width) : "";
        problem.pythonText = fromUtf8("empty range for randrange()" + ends);
    }
    throw std::move(problem);
}

/// CPython 3.11 still takes 5.0 for 5 here, and tries `int` on a text before it refuses it.
std::int64_t boundOf(Runtime &runtime, Value value)
{
    if (!value.is(Tag::Real) && !value.is(Tag::Text)) {
        return indexOf(runtime, value);
    }
    const Value whole = toInt(runtime, Values(&value, 1));
    if (!areEqual(runtime, whole, value)) {
        Problem problem = fault(causes::needsWhole, {runtime.shown(value)})
                              .advising(causes::useWholeDivision, {"//"});
        adviseOnMixing(runtime, problem, value, value);
        problem.raises = Exception::ValueError;
        throw std::move(problem);
    }
    return whole.bits;
}

Value randomInteger(Runtime &runtime, Values arguments)
{
    realOf(runtime, arguments[1]); // CPython starts by adding 1 to it.
    const std::int64_t low = boundOf(runtime, arguments[0]);
    const std::int64_t high = boundOf(runtime, arguments[1]);
    if (low > high) {
        refuseEmptyRange(low, high + 1, 1, true);
    }
    return Value::whole(runtime.draw(Draw::between(low, high)).value_or(0));
}

Value randomInRange(Runtime &runtime, Values arguments)
{
    const std::int64_t first = boundOf(runtime, arguments[0]);
    const std::int64_t to = arguments.size() > 1 ? boundOf(runtime, arguments[1]) : first;
    const std::int64_t step = arguments.size() > 2 ? boundOf(runtime, arguments[2]) : 1;
    if (step == 0) {
        throw fault(causes::zeroStep).inPython(U"zero step for randrange()");
    }
    const std::int64_t from = arguments.size() > 1 ? first : 0;
    const std::int64_t count = countOf(from, to, step, false);
    if (count == 0) {
        refuseEmptyRange(from, to, step, arguments.size() > 1);
    }
    if (count >= std::numeric_limits<std::int64_t>::max() - 1 && from != 0) {
        throw fault(causes::beyond64Bits);
    }
    return Value::whole(runtime.draw({from, std::uint64_t(count - 1), step}).value_or(0));
}

Value choice(Runtime &runtime, Values arguments)
{
    const std::int64_t length = lengthOf(runtime, arguments[0]);
    if (length == 0) {
        throw fault(causes::nothingToIndex, {runtime.shown(arguments[0])})
            .inPython(U"Cannot choose from an empty sequence");
    }
    const std::optional<std::int64_t> at = runtime.draw(Draw::between(0, length - 1));
    return at ? itemOf(runtime, arguments[0], Value::whole(*at)) : Value::none();
}

Value seed(Runtime &runtime, Values arguments)
{
    if (arguments.empty() || arguments[0].is(Tag::None)) {
        return runtime.request(Stop::Seeds);
    }
    return arguments[0].isIntegral() ? runtime.request(Stop::Seeds, arguments[0])
                                     : throw fault(causes::notAsPython);
}

Value fraction(Runtime &runtime, Values /*none*/)
{
    return Value::real(double(runtime.draw(Draw::fraction()).value_or(0)) / Draw::fractionSteps);
}

Value uniform(Runtime &runtime, Values ends)
{
    const double low = realOf(runtime, ends[0]);
    realOf(runtime, ends[1]);
    const double width = operate(runtime, Operator::Subtract, Type::Any, ends[1], ends[0]).asReal();
    const double above = width * fraction(runtime, {}).asReal(); // Rounded before it is added.
    return Value::real(low + above);
}

/// Its progress is the position that it has come down to.
Value shuffle(Runtime &runtime, Values arguments)
{
    const Value list = arguments[0];
    Value &last = runtime.progress;
    if (!last.isSet()) {
        last = Value::whole(lengthOf(runtime, list) - 1);
    }
    if (last.bits > 0 && !list.is(Tag::List)) {
        throw fault(causes::notAsPython).advising(causes::writeInstead, {"list(…)"});
    }
    runtime.charge(Runtime::leastChargedWork);
    for (; last.bits > 0; --last.bits) {
        const std::optional<std::int64_t> other =
            runtime.draw({.lastRank = std::uint64_t(last.bits), .isOfShuffle = true});
        if (!other) {
            break;
        }
        std::vector<Value> &items = runtime.heap.items(list);
        std::swap(items[std::size_t(last.bits)], items[std::size_t(*other)]);
    }
    return Value::none();
}

/// Its progress is the picks so far, and what they are picked by: a pool that shrinks or, among
/// many items, a dict of the positions that have been drawn.
Value sample(Runtime &runtime, Values arguments)
{
    Heap &heap = runtime.heap;
    const Value among = arguments[0];
    if (!among.isSequence() && !among.is(Tag::Text) && !among.is(Tag::Range)) {
        throw fault(causes::needsContainer, {runtime.shown(among)});
    }
    const std::int64_t length = lengthOf(runtime, among);
    const Value wanted = argumentOf(runtime, arguments, 1, "k");
    if (realOf(runtime, wanted) < 0 || wanted.asReal() > double(length)) {
        refuseArgument(runtime, wanted, U"Sample larger than population or is negative");
    }
    const std::int64_t count = indexOf(runtime, wanted);
    if (!runtime.progress.isSet()) {
        const double largestPool =
            21
            + (count > 5 ? std::pow(4, std::ceil(std::log(3 * double(count)) / std::log(4))) : 0);
        const Value means =
            double(length) <= largestPool ? listOf(runtime, among) : heap.make(Tag::Dict);
        runtime.progress = heap.make(Tag::Tuple, {heap.make(Tag::List), means});
    }
    const Value picks = heap.items(runtime.progress)[0];
    const Value means = heap.items(runtime.progress)[1];
    runtime.charge(Runtime::leastChargedWork);
    while (lengthOf(runtime, picks) < count) {
        const std::int64_t left = means.is(Tag::List) ? lengthOf(runtime, means) : length;
        const std::optional<std::int64_t> at =
            runtime.draw({.lastRank = std::uint64_t(left - 1), .isOfShuffle = count > 1});
        if (!at) {
            break;
        }
        if (means.is(Tag::List)) {
            std::vector<Value> &pool = heap.items(means);
            const Value pick = std::exchange(pool[std::size_t(*at)], pool.back());
            pool.pop_back();
            heap.append(picks, pick);
        } else if (findInDict(runtime, means, Value::whole(*at)) == nullptr) {
            putInDict(runtime, means, Value::whole(*at), Value::none());
            heap.append(picks, itemOf(runtime, among, Value::whole(*at)));
        }
    }
    return picks;
}

} // namespace

Builtins randomFunctions()
{
    static constexpr std::array all{
        Builtin{"randint", randomInteger, 2, 2}, Builtin{"randrange", randomInRange, 1, 3},
        Builtin{"choice", choice, 1, 1},         Builtin{"random", fraction, 0, 0},
        Builtin{"uniform", uniform, 2, 2},       Builtin{"shuffle", shuffle, 1, 1},
        Builtin{"sample", sample, 1, 2, "k "},   Builtin{"seed", seed, 0, 1},
    };
    return all;
}

} // namespace glassbox::program::python
