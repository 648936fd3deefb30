#include "Arithmetic.h"
#include "Containers.h"
#include "Faults.h"
#include "Iteration.h"
#include "Writing.h"

#include <array>

namespace glassbox::program {

namespace {

/// A slice's from, to and step, brought within a container.
std::array<std::int64_t, 3> limitsOf(Runtime &runtime, Value container, const Bounds &bounds)
{
    if (!container.isSequence() && !container.is(Tag::Text) && !container.is(Tag::Range)) {
        throw fault(causes::needsContainer, {runtime.shown(container)});
    }
    const std::int64_t length = lengthOf(runtime, container);
    const std::int64_t step = bounds.step.is(Tag::None) ? 1 : indexOf(runtime, bounds.step);
    if (step == 0) {
        throw fault(causes::zeroStep).inPython(U"slice step cannot be zero");
    }
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const std::int64_t highest = length + lowest;
    const auto position = [&](Value bound, std::int64_t absent) {
        if (bound.is(Tag::None)) {
            return absent;
        }
        const std::int64_t index = indexOf(runtime, bound);
        return std::clamp(index < 0 ? index + length : index, lowest, highest);
    };
    const std::int64_t from = position(bounds.from, step > 0 ? lowest : highest);
    const std::int64_t to = position(bounds.to, step > 0 ? highest : lowest);
    return {from, to, step};
}

Value sliceOfRange(Runtime &runtime, Value container, const Bounds &bounds)
{
    const auto [from, to, step] = limitsOf(runtime, container, bounds);
    const Range range = rangeOf(runtime.heap, container);
    const auto past = [&](std::int64_t start, std::int64_t steps) {
        const Value distance = operate(runtime, Operator::Multiply, Type::Any, Value::whole(steps),
                                       Value::whole(range.step));
        return operate(runtime, Operator::Add, Type::Any, Value::whole(start), distance).bits;
    };
    return makeRange(runtime.heap, past(range.first, from), past(range.first, to), past(0, step));
}

/// The positions that a slice takes from a container.
Range positionsOf(Runtime &runtime, Value container, const Bounds &bounds)
{
    const auto [from, to, step] = limitsOf(runtime, container, bounds);
    const Range positions{from, countOf(from, to, step, false), step};
    runtime.charge(std::uint64_t(positions.count) / 8);
    return positions;
}

void requireList(Runtime &runtime, Value container)
{
    if (!container.is(Tag::List)) {
        throw fault(hasLength(container) ? causes::cannotChange : causes::needsContainer,
                    {runtime.shown(container)});
    }
    runtime.charge(runtime.heap.items(container).size() / 8);
}

} // namespace

Value sliceOf(Runtime &runtime, Value container, const Bounds &bounds)
{
    if (container.is(Tag::Range)) {
        return sliceOfRange(runtime, container, bounds);
    }
    Heap &heap = runtime.heap;
    const Range positions = positionsOf(runtime, container, bounds);
    const auto picked = [&]<class Items>(const auto &all, Items items) {
        items.resize(std::size_t(positions.count));
        for (std::int64_t at = 0; at < positions.count; ++at) {
            items[std::size_t(at)] = all[std::size_t(positions[at])];
        }
        return items;
    };
    if (!container.is(Tag::Text)) {
        heap.checkRoomFor(std::uint64_t(positions.count), sizeof(Value));
        return heap.make(container.tag, picked(heap.items(container), std::vector<Value>()));
    }
    return positions.step == 1
               ? Heap::part(container, std::size_t(positions.first), std::size_t(positions.count))
               : heap.makeText(picked(heap.text(container), std::u32string()));
}

void setSlice(Runtime &runtime, Value list, const Bounds &bounds, Value items)
{
    requireList(runtime, list);
    Heap &heap = runtime.heap;
    const Value fresh = listOf(runtime, items);
    const Range positions = positionsOf(runtime, list, bounds);
    if (positions.step == 1) {
        heap.makeRoom(list, heap.items(fresh).size());
        std::vector<Value> &all = heap.items(list);
        const auto start = all.begin() + positions.first;
        all.insert(all.erase(start, start + positions.count), heap.items(fresh).begin(),
                   heap.items(fresh).end());
        return;
    }
    if (lengthOf(runtime, fresh) != positions.count) {
        throw fault(causes::wrongItemCount,
                    {QString::number(positions.count), runtime.shown(fresh)})
            .inPython(fromUtf8("attempt to assign sequence of size "
                               + std::to_string(lengthOf(runtime, fresh))
                               + " to extended slice of size " + std::to_string(positions.count)));
    }
    for (std::int64_t at = 0; at < positions.count; ++at) {
        heap.items(list)[std::size_t(positions[at])] = heap.items(fresh)[std::size_t(at)];
    }
}

void deleteSlice(Runtime &runtime, Value list, const Bounds &bounds)
{
    requireList(runtime, list);
    const Range positions = positionsOf(runtime, list, bounds);
    std::vector<Value> &items = runtime.heap.items(list);
    for (std::int64_t at = 0; at < positions.count; ++at) {
        items[std::size_t(positions[at])] = {};
    }
    std::erase(items, Value());
}

std::int64_t countOf(std::int64_t from, std::int64_t to, std::int64_t step, bool includesEnd)
{
    if (step == 0) {
        throw fault(causes::zeroStep).inPython(U"range() arg 3 must not be zero");
    }
    if (step > 0 ? from > to : from < to) {
        return 0;
    }
    const std::uint64_t distance =
        std::uint64_t(std::max(from, to)) - std::uint64_t(std::min(from, to));
    const std::uint64_t stride = magnitudeOf(step);
    const bool takesLast = includesEnd || distance % stride != 0;
    constexpr std::uint64_t most = std::numeric_limits<std::int64_t>::max() - 1;
    return std::int64_t(std::min(distance / stride, most)) + (takesLast ? 1 : 0);
}

Value makeRange(Heap &heap, std::int64_t from, std::int64_t to, std::int64_t step)
{
    const std::int64_t count = countOf(from, to, step, false);
    if (count >= std::numeric_limits<std::int64_t>::max() - 1) {
        throw fault(causes::beyond64Bits);
    }
    return heap.make(Tag::Range, {Value::whole(from), Value::whole(to), Value::whole(step)}, count);
}

Range rangeOf(const Heap &heap, Value range)
{
    const Object &object = heap.object(range);
    return {object.items[0].bits, object.first, object.items[2].bits};
}

} // namespace glassbox::program
