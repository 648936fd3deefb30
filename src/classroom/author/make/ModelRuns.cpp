#include "ModelRuns.h"

#include "Build.h"
#include "CaseWording.h"
#include "Faults.h"
#include "Machine.h"
#include "Numbers.h"
#include "Random.h"

#include <set>

namespace glassbox::classroom {

using namespace program;

namespace {

constexpr std::int64_t mostRuns = 2500;
constexpr std::int64_t mostRepeats = 200;    ///< In a row, after which few cases can be left.
constexpr std::int64_t mostWork = 5'000'000; ///< In steps.
constexpr std::int64_t workOfARead = 50;
constexpr std::size_t mostPrintedBytes = 2'000'000;

// A run that reads more than a few times is then given every reason to stop.
constexpr std::int64_t freeReads = 40;
constexpr std::int64_t readsOfATry = 1000;
constexpr std::int64_t mostReads = freeReads + 5 * readsOfATry;

/// The whole numbers that a program names, and their opposites: its thresholds and its signs to
/// stop.
std::vector<std::int64_t> landmarksOf(const Tree &tree)
{
    std::set<std::int64_t> found{0};
    const auto collect = [&](const Node &node) {
        if (const auto *number = std::get_if<std::int64_t>(&node.constant);
            number != nullptr && *number > 0) {
            found.insert({*number, -*number});
        }
    };
    visitNodes(tree.main, collect);
    for (const Function &function : tree.functions) {
        visitNodes(function.body, collect);
    }
    return {found.begin(), found.end()};
}

class Sampler {
public:
    Sampler(const Tree &model, const task::CaseRules &rules)
        : m_program(model)
        , m_inputs(rules.inputs)
        , m_landmarks(landmarksOf(model))
    {
    }

    std::int64_t work() const { return m_work; }

    /// The machine is left finished, failed, still asking for input, or still printing.
    Machine play(std::int64_t number, ModelRun &run)
    {
        Machine machine(m_program, {.keepsErrorsApart = true});
        for (Stop stop = machine.run();; stop = machine.run()) {
            machine.takeErrors();
            run.printed.back() += machine.takeOutput();
            if (stop == Stop::NeedsInput && std::ssize(run.inputs) < mostReads) {
                const task::Domain &domain =
                    m_inputs[std::min(run.inputs.size(), m_inputs.size() - 1)];
                run.inputs.push_back(domain.at(rankFor(domain, number, run)));
                machine.giveInput(task::textOf(run.inputs.back()).toStdString() + '\n');
                m_work += workOfARead + std::ssize(run.printed.back());
                run.printed.emplace_back();
            } else if (stop == Stop::NeedsDraw) {
                run.draws.push_back(machine.draw().outcome(anyUpTo(machine.draw().lastRank)));
                machine.giveDraw(run.draws.back());
            } else if (stop == Stop::Finished || stop == Stop::Failed || stop == Stop::NeedsInput
                       || run.printed.back().size() > mostPrintedBytes) {
                m_work += machine.steps() + std::ssize(run.printed.back());
                return machine;
            }
        }
    }

private:
    std::uint64_t anyUpTo(std::uint64_t last)
    {
        constexpr std::uint64_t largest = std::uint64_t{1} << 62U;
        return std::uint64_t(m_random.between(0, std::int64_t(std::min(last, largest))));
    }

    std::uint64_t rankFor(const task::Domain &domain, std::int64_t number, const ModelRun &run)
    {
        const std::int64_t reads = std::ssize(run.inputs);
        if (reads == 0 && std::cmp_less_equal(domain.size(), mostRuns)) {
            return std::uint64_t(number) % domain.size();
        }
        const std::int64_t late = reads - freeReads;
        switch (late < 0 ? -1 : late / readsOfATry) {
        case -1: return m_random.chance(30) ? telling(domain, run) : anyUpTo(domain.size() - 1);
        case 0: return telling(domain, run);
        case 1: return domain.size() - 1;
        case 2: return 0;
        default: return std::uint64_t(late) % domain.size();
        }
    }

    /// An end of the range, a number that the program names, or one that it has read or drawn.
    std::uint64_t telling(const task::Domain &domain, const ModelRun &run)
    {
        std::vector<std::int64_t> numbers = m_landmarks;
        if (!run.draws.empty()) {
            numbers.push_back(run.draws.back());
        }
        if (const auto *last =
                run.inputs.empty() ? nullptr : std::get_if<std::int64_t>(&run.inputs.back())) {
            numbers.push_back(*last);
        }
        return domain.rankOf(numbers[anyUpTo(numbers.size() - 1)])
            .value_or(m_random.chance(50) ? 0 : domain.size() - 1);
    }

    Program m_program;
    const std::vector<task::Domain> &m_inputs;
    std::vector<std::int64_t> m_landmarks;
    Random m_random;
    std::int64_t m_work = 0;
};

QString failureOf(const task::CaseRules &rules, const task::Case &failing, const Problem &problem)
{
    task::CaseReport report{.verdict = task::CaseVerdict::ModelFails};
    static_cast<task::Case &>(report.counterexample.emplace()) = failing;
    report.counterexample->problem = problem;
    return task::CaseWording::verdict(rules, report);
}

QString firstInputsOf(const ModelRun &run)
{
    QStringList values;
    std::transform(run.inputs.begin(), run.inputs.begin() + 5, std::back_inserter(values),
                   task::textOf);
    return values.join(u", ") + ", …";
}

} // namespace

Result<std::vector<ModelRun>> ModelRuns::of(const Tree &model, const task::CaseRules &rules,
                                            const Progress &progress)
{
    Sampler sampler(model, rules);
    std::vector<ModelRun> runs;
    std::set<std::pair<std::vector<task::CaseValue>, std::vector<std::int64_t>>> seen;
    std::int64_t lastNew = 0;
    const auto goesOn = [&](std::int64_t number) {
        return number < mostRuns && number - lastNew < mostRepeats && sampler.work() < mostWork
               && progress.at(number, mostRuns);
    };
    for (std::int64_t number = 0; number == 0 || goesOn(number); ++number) {
        ModelRun run;
        Machine machine = sampler.play(number, run);
        const Stop stop = machine.run(0);
        if (stop == Stop::Failed) {
            return refuse(failureOf(rules, run, machine.problem()));
        }
        if (stop == Stop::NeedsInput) {
            return refuse(
                tr("The model solution does not end in this case: after %1 inputs (%2) it still asks for more. Is the value that stops it in the range?")
                    .arg(formatNumber(mostReads), firstInputsOf(run)));
        }
        if (stop != Stop::Finished) {
            return refuse(failureOf(rules, run,
                                    machine.placed(Problem(causes::tooManySteps, std::nullopt,
                                                           {formatNumber(machine.steps())}))));
        }
        if (seen.emplace(run.inputs, run.draws).second) {
            runs.push_back(std::move(run));
            lastNew = number;
        }
    }
    return runs;
}

} // namespace glassbox::classroom
