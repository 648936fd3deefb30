#pragma once

#include "Recording.h"

namespace glassbox::inside {

/// Joins a game's real rules to Look inside. A game overrides listing() and the five pure
/// functions below, gives the object to Inspector::show(), and draws its scene from state().
template <class LineType, class StateType, class EventType>
class Algorithm : public Recording {
public:
    using Line = LineType;
    using State = StateType;
    using Event = EventType;
    using Step = glassbox::Step<Line, State>;
    using Trace = glassbox::Trace<Line, State>;

    explicit Algorithm(State start = {})
        : m_history(std::move(start))
    {
    }

    /// Calls the real rule and returns the new state. An event that runs no line is dropped.
    virtual State apply(State state, const Event &event, Trace &trace) const = 0;

    /// The values of listing().variables, in that order.
    virtual Values values(const State &state) const = 0;

    /// One plain sentence on what this line just did. It must not tell what a later line will do.
    virtual QString sentence(const Step &step, const State &before) const = 0;

    /// A short name, such as "Update 12" or "Guess 50". It must not tell the outcome.
    virtual QString eventName(const Event &event, const State &before) const = 0;

    /// What the user can do now. Shown at the start, and whenever no line can follow.
    virtual QString prompt(const State &state) const = 0;

    /// The event that happens by itself next (an update, the computer's guess), if there is one.
    virtual std::optional<Event> nextEvent(const State & /*state*/) const { return std::nullopt; }

    /// What this line printed, for a listing that `prints`.
    virtual QString printed(const Step & /*step*/) const { return {}; }

    /// The state after the lit line. It never runs ahead, so a scene drawn from it gives away
    /// nothing in Predict mode. Inspector::moved() says when to read it again.
    const State &state() const { return m_history.stateAt(position()); }

    const History<Line, State, Event> &history() const { return m_history; }

    /// An event from the user. In the past, it starts a new future. False if it ran no line.
    bool act(const Event &event, Pace pace = Pace::LineByLine)
    {
        const Position begin = m_history.settled(position());
        if (!record(begin, event)) {
            return false;
        }
        setPosition(begin);
        Q_EMIT acted(pace);
        return true;
    }

    void restart(State start) { load(std::move(start), {}); }

    /// Begins with `events` already run, and shows the end of the last. Only the last
    /// historyCapacity are kept, so a long game can start late and give `eventsBefore`.
    void load(State start, const std::vector<Event> &events, std::int64_t eventsBefore = 0)
    {
        m_history = History<Line, State, Event>(std::move(start), eventsBefore);
        for (const Event &event : events) {
            record(last(), event);
        }
        setPosition(last());
        Q_EMIT restarted();
    }

    Position first() const final { return m_history.first(); }
    Position last() const final { return m_history.last(); }

    Moment momentAt(Position at) const final
    {
        const Values after = values(m_history.stateAt(at));
        if (at <= first()) {
            return {noLine, std::nullopt, after, after, m_history.eventsBefore(), first(), first()};
        }
        const auto &entry = m_history.entryAt(at);
        const Step &step = m_history.stepAt(at);
        return {.line = step.line,
                .condition = step.condition,
                .before = values(m_history.stateAt(at - 1)),
                .after = after,
                .eventNumber = entry.number,
                .eventBegin = entry.begin,
                .eventEnd = entry.end()};
    }

    QString sentenceAt(Position at) const final
    {
        return at <= first() ? QString()
                             : sentence(m_history.stepAt(at), m_history.stateAt(at - 1));
    }

    QString eventNameAt(Position at) const final
    {
        if (at <= first()) {
            return {};
        }
        const auto &entry = m_history.entryAt(at);
        return eventName(entry.event, m_history.stateAt(entry.begin));
    }

    QString printedAt(Position at) const final
    {
        return at <= first() ? QString() : printed(m_history.stepAt(at));
    }

    QString promptAt(Position at) const final { return prompt(m_history.stateAt(at)); }

    bool canExtend() const final { return nextEvent(m_history.stateAt(last())).has_value(); }

    bool extend() final
    {
        const std::optional<Event> event = nextEvent(m_history.stateAt(last()));
        return event && record(last(), *event);
    }

private:
    bool record(Position begin, const Event &event)
    {
        Trace trace;
        State outcome = apply(m_history.stateAt(begin), event, trace);
        if (trace.steps.empty()) {
            return false;
        }
        // A rule may still do bookkeeping after its last line.
        trace.steps.back().after = std::move(outcome);
        m_history.record(begin, event, std::move(trace.steps));
        return true;
    }

    History<Line, State, Event> m_history;
};

} // namespace glassbox::inside
