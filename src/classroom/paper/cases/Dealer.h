#pragma once

#include "PaperRun.h"
#include "Random.h"

#include <deque>
#include <map>

namespace glassbox::paper {

struct Question {
    const Specimen *specimen;
    const Run *run;
};

/// Deals out cases: first those that no copy has had, and among them those that go a way that the
/// sheet does not have yet. A program with few cases of its own gets other numbers.
class Dealer {
public:
    using Filter = std::function<bool(const Question &)>;

    Dealer(Subject subject, Seed seed);

    Random &random() { return m_random; }
    const Specimen &original() const { return m_versions.front().specimen; }

    /// Why no case of the program runs well, if none does.
    const std::optional<program::Problem> &failure() const { return m_failure; }

    /// It takes no values, so each question is a program of its own.
    bool isClosed() const { return m_isClosed; }
    bool hasPrompts() const;

    void beginSheet();

    /// The best case that passes. Unless the program is closed, all on a sheet have one specimen.
    std::optional<Question> offer(const Filter &passes);
    void take(const Question &question);

    const std::vector<Run> &runsOf(const Specimen &specimen) const;

private:
    struct Version {
        Specimen specimen;
        std::vector<Run> runs = {};
    };

    const Version &addVersion(Subject subject, int attempts);
    const Version *otherVersion();
    std::optional<Question> bestOf(const Version &version, const Filter &passes);

    Random m_random;
    std::deque<Version> m_versions;
    std::optional<program::Problem> m_failure;
    bool m_isClosed = false;
    std::map<const Run *, int> m_uses;
    QList<Question> m_sheet;
};

} // namespace glassbox::paper
