#pragma once

#include "Algorithm.h"

#include <QMap>
#include <QSet>

namespace glassbox::inside {

/// What every algorithm must pass. Play some games on it, and call walk() after each:
///
///     Checks checks;
///     algorithm.load(start, events);
///     checks.walk(algorithm);
///     QCOMPARE(checks.problems(), QStringList());
class Checks {
public:
    /// Takes the whole history back and then forward, by lines, by events and by jumps. Each place
    /// must give the same state every time, the one that the rules give when they
    /// run afresh. Each line must be in all three notations, with a sentence, and its printed
    /// test must work out to what the rule said.
    template <class Line, class State, class Event>
    void walk(Algorithm<Line, State, Event> &algorithm)
    {
        const auto &history = algorithm.history();
        std::vector<State> states{history.stateAt(history.first())};
        for (Position at = history.first(); at < history.last(); at = history.settled(at + 1)) {
            Trace<Line, State> trace;
            const State outcome =
                algorithm.apply(states.back(), history.entryAt(at + 1).event, trace);
            for (const auto &step : trace.steps) {
                states.push_back(step.after);
            }
            states.back() = outcome;
        }
        walk(algorithm, [&] {
            const auto index = static_cast<std::size_t>(algorithm.position() - algorithm.first());
            return index < states.size() && algorithm.state() == states[index];
        });
    }

    /// All that was wrong, and each line of the listings walked that no walk reached.
    QStringList problems() const;

private:
    void walk(Recording &recording, const std::function<bool()> &stateIsRight);
    void checkLines(const Recording &recording, Notation notation);

    QSet<QString> m_problems;
    QMap<QString, bool> m_reached; ///< By the listing's file name and the line's id.
    QMap<QString, QString> m_code;
};

} // namespace glassbox::inside
