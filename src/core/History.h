#pragma once

#include "Step.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

namespace glassbox {

/// A place in a history: how many lines have run. It does not shift when old events are forgotten.
using Position = std::int64_t;

/// How many events a history keeps.
inline constexpr std::size_t historyCapacity = 2000;

/// The latest events of a game, each with the steps that the rules took for it.
/// Every step holds its state, so a jump is a binary search and nothing is replayed.
template <class Line, class State, class Event>
class History {
public:
    struct Entry {
        Event event;
        std::int64_t number; ///< Counts from 1, forgotten events included.
        Position begin;      ///< Just before its first step.
        std::vector<Step<Line, State>> steps;

        Position end() const { return begin + std::ssize(steps); }
    };

    /// `eventsBefore` numbers the events of a game that is joined late. Needs `capacity > 0`.
    explicit History(State start, std::int64_t eventsBefore = 0,
                     std::size_t capacity = historyCapacity)
        : m_start(std::move(start))
        , m_eventsBefore(eventsBefore)
        , m_capacity(capacity)
    {
    }

    Position first() const { return m_entries.empty() ? 0 : m_entries.front().begin; }
    Position last() const { return m_entries.empty() ? 0 : m_entries.back().end(); }

    /// How many events came before the first one that is kept.
    std::int64_t eventsBefore() const { return m_eventsBefore; }

    /// The event whose step led to `position`. Needs `first() < position <= last()`.
    const Entry &entryAt(Position position) const
    {
        return *std::partition_point(
            m_entries.begin(), m_entries.end(),
            [position](const Entry &entry) { return entry.end() < position; });
    }

    /// The step that led to `position`. Needs `first() < position <= last()`.
    const Step<Line, State> &stepAt(Position position) const
    {
        const Entry &entry = entryAt(position);
        return entry.steps[static_cast<std::size_t>(position - entry.begin - 1)];
    }

    const State &stateAt(Position position) const
    {
        return position <= first() ? m_start : stepAt(position).after;
    }

    /// Where the event that is under way at `position` ends. An event is never cut in half.
    Position settled(Position position) const
    {
        return position <= first() ? first() : entryAt(position).end();
    }

    /// Puts an event at `settled(position)`, in place of all that followed. Needs a step.
    void record(Position position, Event event, std::vector<Step<Line, State>> steps)
    {
        const Position begin = settled(position);
        while (!m_entries.empty() && m_entries.back().end() > begin) {
            m_entries.pop_back();
        }
        steps.shrink_to_fit();
        const std::int64_t number = m_eventsBefore + std::ssize(m_entries) + 1;
        m_entries.push_back({std::move(event), number, begin, std::move(steps)});

        if (m_entries.size() > m_capacity) {
            m_start = m_entries.front().steps.back().after;
            m_entries.pop_front();
            ++m_eventsBefore;
        }
    }

private:
    State m_start;
    std::int64_t m_eventsBefore;
    std::size_t m_capacity;
    std::deque<Entry> m_entries;
};

} // namespace glassbox
