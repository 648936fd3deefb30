#include "Explanation.h"

#include "CaseReplay.h"
#include "Causes.h"
#include "Faults.h"
#include "Numbers.h"

namespace glassbox::task {

using namespace program;

namespace {

void play(PairRun &run, const Choices &choices)
{
    for (auto rank = choices.begin(); rank != choices.end() && !run.isOver(); ++rank) {
        run.choose(std::min(*rank, run.lastRank()));
    }
}

constexpr Cause drawsOtherwise = glassboxLimit(QT_TRANSLATE_NOOP(
    "Program",
    "Glassbox cannot match “%1” with the random picks of this task, so it cannot tell whether your program is right."));

/// If the two draw in different ways, a difference between them proves nothing.
std::optional<Problem> unpairedDrawOf(const Contest &contest, const RunRecord &record, Fault fault)
{
    const WayOfDrawing::Kind ofModel = record.modelsWay.kind;
    const WayOfDrawing::Kind ofAnswer = record.answersWay.kind;
    // Even where both use a fraction or a shuffle, each may take its own part of it.
    const bool arePaired = ofModel == WayOfDrawing::Direct && ofAnswer == WayOfDrawing::Direct;
    if (arePaired || ofModel == WayOfDrawing::None || ofAnswer == WayOfDrawing::None
        || fault == Fault::Fails) {
        return std::nullopt;
    }
    Problem problem(drawsOtherwise, record.answersWay.place);
    if (ofModel == WayOfDrawing::Direct) {
        const Dialect dialect = contest.answer.tree().dialect;
        problem.advice = {&causes::writeInstead,
                          {dialect == Dialect::Python ? "random.randint(…, …)"
                           : dialect == Dialect::C    ? "rand() % …"
                                                      : "RANDOM(…, …)"}};
    }
    problem.locateIn(contest.answer.tree().text);
    return problem;
}

/// A step of a run, with the statement that it ran.
struct Moment {
    std::int64_t step = 0;
    Span place = {};
};

/// Calls `after(moment, output)` for each step of a case, until that gives false or the case ends.
template <class After>
void stepThrough(Machine &machine, CaseReplay replay, std::int64_t lastStep, const After &after)
{
    for (bool goesOn = replay.settle(machine);
         goesOn && machine.steps() <= lastStep && machine.statement() != nullptr;) {
        const Moment moment{machine.steps(), machine.statement()->place};
        goesOn = replay.step(machine);
        goesOn = after(moment, machine.takeOutput()) && goesOn;
    }
}

struct Change {
    int variable;
    QString value;
    Moment moment = {};
};

/// The first change of a variable that the model does not make, or where the answer passes over one
/// that it does.
Moment partingOfVariables(const Contest &contest, PairRun &run, const Case &given, Moment last)
{
    const auto changesOf = [&](const Program &program, std::int64_t lastStep) {
        Machine machine = CaseReplay::machineFor(program, given);
        std::vector<Value> values;
        for (std::size_t at = 0; at < given.given.size(); ++at) {
            values.push_back(machine.global(int(at)));
        }
        std::vector<Change> changes;
        stepThrough(machine, CaseReplay(given), lastStep, [&](Moment moment, const std::string &) {
            for (int at = 0; at < std::ssize(values); ++at) {
                if (std::exchange(values[std::size_t(at)], machine.global(at))
                    != machine.global(at)) {
                    changes.push_back({at, machine.shown(machine.global(at)), moment});
                }
            }
            return changes.size() < 1000;
        });
        return changes;
    };
    const std::vector<Change> expected = changesOf(contest.model, run.model().steps());
    const std::vector<Change> got = changesOf(contest.answer, run.answer().steps());
    const auto isAmong = [](const Change &change, const std::vector<Change> &others) {
        return std::ranges::any_of(others, [&](const Change &other) {
            return other.variable == change.variable && other.value == change.value;
        });
    };
    for (const Change &change : got) {
        if (!run.agreeOn(change.variable) && !isAmong(change, expected)) {
            return change.moment;
        }
    }
    // A change is missing: the likeliest place is the first test after the last change that came
    // before it.
    const auto missing =
        std::ranges::find_if(expected, [&](const Change &change) { return !isAmong(change, got); });
    const auto done = std::size_t(missing - expected.begin());
    const std::int64_t from = done == 0 || done > got.size() ? 0 : got[done - 1].moment.step + 1;
    Machine machine = CaseReplay::machineFor(contest.answer, given);
    stepThrough(machine, CaseReplay(given), from, [&](Moment moment, const std::string &) {
        last = moment;
        return true;
    });
    return last;
}

Moment partingOf(const Contest &contest, PairRun &run, OutputJudge &judge, const RunRecord &record,
                 const Counterexample &found)
{
    Machine machine = CaseReplay::machineFor(contest.answer, found);
    Moment last;
    std::optional<Moment> lastPrinting;
    std::string printed;
    // A loop that never ends is shown in its first rounds.
    constexpr std::int64_t stepsIntoALoop = 200;
    const std::int64_t lastStep =
        found.fault == Fault::NeverEnds
            ? std::min(record.stepOfLastInput + stepsIntoALoop, run.answer().steps())
            : run.answer().steps();
    const bool comparesOutput =
        found.fault == Fault::Differs && contest.rules.compared != Compared::Variables;
    stepThrough(
        machine, CaseReplay(found), lastStep, [&](Moment moment, const std::string &output) {
            last = moment;
            if (!comparesOutput || output.empty() || moment.step < record.stepOfLastInput) {
                return true;
            }
            constexpr std::size_t mostComparedBytes = 8192;
            printed += output;
            lastPrinting = moment;
            const bool isInOrder = contest.rules.compared != Compared::LastNumber
                                   && printed.size() < mostComparedBytes;
            const QStringList parts = isInOrder ? judge.partsOf(printed, false) : QStringList();
            return parts == found.expected.mid(0, parts.size());
        });
    if (found.fault == Fault::Differs && !comparesOutput) {
        return partingOfVariables(contest, run, found, last);
    }
    return lastPrinting.value_or(last);
}

std::optional<Problem> problemOf(Machine &machine)
{
    if (machine.run(0) == Stop::Failed) {
        return machine.problem();
    }
    const bool reads = machine.run(0) == Stop::NeedsInput;
    Problem problem = reads ? fault(causes::inputEnded)
                            : fault(causes::tooManySteps, {formatNumber(machine.steps())});
    problem.place =
        machine.statement() != nullptr ? std::optional(machine.statement()->place) : std::nullopt;
    return machine.placed(std::move(problem));
}

} // namespace

bool endsInFault(const Contest &contest, const Choices &choices, std::int64_t &work)
{
    OutputJudge judge(contest.rules, contest.model.tree(), contest.answer.tree());
    PairRun run(contest, judge);
    play(run, choices);
    work += run.takeWork();
    return run.next() > PairRun::Next::Passed;
}

void explain(const Contest &contest, const Choices &choices, CaseReport &report)
{
    const CaseRules &rules = contest.rules;
    OutputJudge judge(rules, contest.model.tree(), contest.answer.tree());
    RunRecord record;
    PairRun run(contest, judge, &record);
    play(run, choices);

    Counterexample &found = report.counterexample.emplace();
    static_cast<Case &>(found) = static_cast<const Case &>(record);
    found.choices = choices;
    // An answer that drew nothing is still owed the secret that it was held to.
    if (found.draws.empty()) {
        found.draws = record.modelsOwnDraws;
    }
    if (run.next() == PairRun::Next::ModelFailed) {
        report.verdict = CaseVerdict::ModelFails;
        found.fault = Fault::Fails;
        found.problem = problemOf(run.model());
        return;
    }

    report.unpairedDraw = unpairedDrawOf(contest, record, run.fault());
    if (report.unpairedDraw) {
        report.verdict = CaseVerdict::Unpaired;
        report.counterexample.reset();
        return;
    }

    report.verdict = CaseVerdict::Wrong;
    found.fault = run.fault();
    constexpr std::size_t mostShownBytes = 4096;
    found.printed = QString::fromStdString(record.answerPrinted.substr(0, mostShownBytes));
    if (found.fault == Fault::OtherDraw) {
        found.expected = QStringList(QString::number(run.unlikeDraws().first + 1));
        found.got = QStringList(QString::number(run.unlikeDraws().second + 1));
    } else {
        found.expected = judge.partsOf(record.modelPrinted, true);
        found.got = judge.partsOf(record.answerPrinted.substr(0, found.fault == Fault::NeverEnds
                                                                     ? mostShownBytes
                                                                     : std::string::npos),
                                  false);
    }
    for (int at = 0; rules.compared == Compared::Variables && found.fault == Fault::Differs
                     && at < std::ssize(rules.given);
         ++at) {
        if (const Given &given = rules.given[std::size_t(at)];
            given.isCompared && !run.agreeOn(at)) {
            found.expected += given.name + " = " + run.model().shown(run.model().global(at));
            found.got += given.name + " = " + run.answer().shown(run.answer().global(at));
        }
    }
    const Moment parting = partingOf(contest, run, judge, record, found);
    found.step = parting.step;
    found.place = parting.place;
    if (found.fault == Fault::Fails || found.fault == Fault::NeverEnds) {
        found.problem = problemOf(run.answer());
    }
}

} // namespace glassbox::task
