#pragma once

#include "Machine.h"
#include "Subject.h"

#include <set>

namespace glassbox::paper {

/// Answers what a running program asks for. Giving nothing ends the run.
class Supplier {
public:
    virtual ~Supplier() = default;
    virtual std::optional<QString> input(program::Machine &machine) = 0;
    virtual std::optional<std::int64_t> draw(program::Machine &machine) = 0;
};

/// What a program did with one case.
struct Run {
    /// A random call as it is written, and what it gave.
    struct Drawn {
        QString call;
        QString value;
    };

    /// Stands in `printed` for each letter of a question that the program asked before a read.
    static constexpr QChar promptMark{0xFDD0};

    /// The lines that it printed, without those questions.
    QString output() const;
    bool hasPrompts() const { return printed.contains(promptMark); }

    task::Case values;
    QList<Drawn> drawn = {};
    QString printed = {};
    QStringList starts = {};  ///< The given values, as they are shown.
    QStringList results = {}; ///< The answer's variables at the end.
    std::int64_t steps = 0;
    std::set<std::pair<int, int>> ways = {}; ///< From the place of one step to that of the next.
    bool hasEnded = false;
    std::optional<program::Problem> problem = {};
};

/// A subject that is ready to run.
class Specimen {
public:
    explicit Specimen(Subject subject);

    const Subject &subject() const { return m_subject; }

    /// Whether the program may read that given variable before it sets it. No other gets a value.
    bool needs(std::size_t given) const { return m_needs[given]; }
    void setGiven(program::Machine &machine, const task::Case &values) const;

    /// The variables that are asked for: a task's own, or all of a program that prints nothing.
    const QStringList &resultNames() const { return m_resultNames; }

    Run run(std::vector<task::CaseValue> given, Supplier &supplier) const;

    /// Whether another program, with this run's case, ends with the same output and results.
    bool isMatchedBy(const program::Program &other, const Run &run) const;

private:
    Run follow(const program::Program &program, std::vector<task::CaseValue> given,
               Supplier &supplier, std::int64_t mostSteps) const;

    Subject m_subject;
    program::Program m_program;
    std::vector<bool> m_needs;
    QStringList m_resultNames;
};

} // namespace glassbox::paper
