#include "ModelStudy.h"

#include "CaseWording.h"
#include "Faults.h"
#include "ModelOutput.h"
#include "Numbers.h"
#include "OutputJudge.h"
#include "ProgramJudge.h"
#include "TypedRanges.h"

namespace glassbox::classroom {

using task::Compared;

namespace {

std::size_t readsOf(const ModelRun &run)
{
    return run.inputs.size();
}

/// The size of all the ranges together, if every run reads as many times and draws nothing.
std::optional<double> combinationsOf(const task::CaseRules &rules,
                                     const std::vector<ModelRun> &runs)
{
    const std::size_t reads = readsOf(runs.front());
    if (std::ranges::any_of(runs, [reads](const ModelRun &run) {
            return readsOf(run) != reads || !run.draws.empty();
        })) {
        return std::nullopt;
    }
    double product = 1;
    for (std::size_t read = 0; read < reads; ++read) {
        product *= double(rules.inputs[std::min(read, rules.inputs.size() - 1)].size());
    }
    return product;
}

/// A few short runs from all over the ranges, with results that differ where they can.
QList<ModelStudy::Sample> samplesOf(const program::Tree &model, const task::CaseRules &rules,
                                    std::vector<ModelRun> runs)
{
    constexpr qsizetype most = 4;
    constexpr std::size_t fewReads = 6;
    std::ranges::stable_sort(runs, {}, [](const ModelRun &run) {
        return std::pair<std::size_t, const std::vector<task::CaseValue> &>(readsOf(run),
                                                                            run.inputs);
    });
    std::erase_if(runs, [longest = std::max(readsOf(runs.front()), fewReads)](const ModelRun &run) {
        return readsOf(run) > longest;
    });
    task::OutputJudge judge(rules, model, model);
    const auto sampleOf = [&](const ModelRun &run) {
        QStringList parts;
        for (const std::string &printed : run.printed) {
            if (&printed == &run.printed.back()) {
                parts += judge.partsOf(printed, true);
            } else if (rules.comparesBeforeReads) {
                parts += judge.partsOf(printed.substr(0, printed.rfind('\n') + 1), true);
            }
        }
        return ModelStudy::Sample{static_cast<const task::Case &>(run), parts.join(u", ")};
    };

    QList<ModelStudy::Sample> samples;
    const qsizetype count = std::min(most, qsizetype(runs.size()));
    for (qsizetype part = 0; part < count; ++part) {
        const auto first = runs.begin() + std::ssize(runs) * part / count;
        const auto last = runs.begin() + std::ssize(runs) * (part + 1) / count;
        const auto fresh = std::find_if(first, last, [&](const ModelRun &run) {
            return std::ranges::count(samples, sampleOf(run).result, &ModelStudy::Sample::result)
                   == 0;
        });
        samples << sampleOf(fresh == last ? *first : *fresh);
    }
    return samples;
}

} // namespace

QList<Compared> ModelStudy::comparisons()
{
    return {Compared::LastNumber, Compared::Numbers, Compared::Text, Compared::Phrases};
}

Result<ModelStudy> ModelStudy::of(const ModelAndRanges &given, const Progress &progress,
                                  std::int64_t budget)
{
    const Result<QStringList> ranges = TypedRanges::read(given.inputs);
    if (!ranges) {
        return refuse(ranges.error());
    }
    ModelStudy study{*ranges};
    study.rules.inputs.reserve(std::size_t(ranges->size()));
    for (const QString &range : *ranges) {
        study.rules.inputs.push_back(task::Domain::read(range).value());
    }
    const program::Checked<program::Tree> model = task::readForCases(
        given.solution.text, task::dialectOf(given.solution.notation), study.rules);
    if (!model) {
        return refuse(task::ProgramJudge::tr("The model solution cannot be read. %1")
                          .arg(model.error().messageWithPlace()));
    }

    // Beside itself, it can only fail; and the checker finds the smallest case in which it does.
    const task::CaseReport report = task::checkEveryCase(
        study.rules, *model, *model, {.budget = budget, .progress = progress.part(0, 0.9)});
    if (!report.passes()) {
        return refuse(study.refusalFor(report, given.solution.text));
    }
    const Result<std::vector<ModelRun>> runs =
        ModelRuns::of(*model, study.rules, progress.part(0.9, 1));
    if (!runs) {
        return refuse(runs.error());
    }

    study.isCovered = report.verdict == task::CaseVerdict::Right;
    const double combinations = combinationsOf(study.rules, *runs).value_or(0);
    if (!study.isCovered && combinations > double(mostCases)) {
        return refuse(tr("These ranges make too many cases: more than %1. Narrow them.")
                          .arg(formatNumber(mostCases)));
    }
    study.cases = study.isCovered ? report.cases : qint64(combinations);

    const ModelOutput output(*model, *runs);
    return study.chooseComparison(output, given.compared).map([&] {
        study.addCautions(output, readsOf(*std::ranges::max_element(*runs, {}, readsOf)));
        study.samples = samplesOf(*model, study.rules, *runs);
        return study;
    });
}

QString ModelStudy::refusalFor(const task::CaseReport &report, const QString &model) const
{
    const std::optional<task::Counterexample> &found = report.counterexample;
    if (ranges.isEmpty() && found && found->problem
        && found->problem->is(program::causes::inputEnded)) {
        return tr("The model solution reads an input. Give a range for each read, such as 1..20.");
    }
    const QString verdict = task::CaseWording::verdict(rules, report);
    return model.contains(u".split(") ? verdict + u' ' + task::CaseWording::reads() : verdict;
}

Result<void> ModelStudy::chooseComparison(const ModelOutput &output, std::optional<Compared> asked)
{
    constexpr qsizetype mostPhrases = 20;
    if (!output.printsAnything()) {
        return refuse(tr("The model solution prints no result, so there is nothing to check."));
    }
    rules.compared = asked.value_or(output.usualComparison());
    rules.comparesBeforeReads = output.hasResultsBeforeReads();
    if (rules.compared == Compared::Text) {
        neededWords = output.words();
    } else if (rules.compared == Compared::Phrases) {
        neededWords = output.phrases();
        if (neededWords.isEmpty() || neededWords.size() > mostPhrases) {
            return refuse(
                tr("To compare phrases, the model solution must print from 1 to %1 different ones.")
                    .arg(formatDigits(mostPhrases)));
        }
        for (const QString &phrase : std::as_const(neededWords)) {
            rules.phrases << QStringList(phrase);
        }
    } else if (!output.printsNumbers()) {
        return refuse(tr(
            "The model solution prints no number, so comparing numbers would pass any answer. Compare the text."));
    }
    return {};
}

void ModelStudy::addCautions(const ModelOutput &output, std::size_t mostReads)
{
    const bool byNumbers =
        rules.compared == Compared::Numbers || rules.compared == Compared::LastNumber;
    if (mostReads < rules.inputs.size()) {
        cautions.emplace_back([range = ranges[qsizetype(mostReads)]] {
            return tr("There are more ranges than reads, so this one is not used: %1").arg(range);
        });
    }
    if (rules.comparesBeforeReads && rules.compared != Compared::Phrases) {
        cautions.emplace_back([] {
            return tr(
                "The model solution prints results between its reads, so an answer must too. A prompt on a line of its own counts as one of them.");
        });
    }
    if (byNumbers && output.hasTellingWords()) {
        cautions.emplace_back([] {
            return tr(
                "The model solution's words differ from case to case, but only its numbers are compared.");
        });
    }
    if (const QString line = output.firstSentenceWithNumbers();
        rules.compared == Compared::Numbers && !line.isEmpty()) {
        cautions.emplace_back([line] {
            return tr("An answer must print every number of “%1”. If only the result matters, print nothing else.")
                .arg(excerpt(line));
        });
    }
    if (const QString fraction = output.firstFraction();
        rules.compared != Compared::Phrases && !fraction.isEmpty()) {
        cautions.emplace_back([fraction] {
            return tr("An answer that rounds %1 in another way is wrong. Say in the task how many places to print.")
                .arg(fraction);
        });
    }
}

QString ModelStudy::summary() const
{
    const QString sampled =
        tr("An answer is tried on the shortest cases and on a sample of the rest.");
    if (cases == 0) {
        return tr("The task has more cases than can be counted.") + u' ' + sampled;
    }
    const QString count = cases == 1 ? tr("The task has one case.")
                                     : tr("The task has %1 cases.").arg(formatNumber(cases));
    return isCovered ? count
                     : count + u' ' + tr("That is too many to try them all.") + u' ' + sampled;
}

} // namespace glassbox::classroom
