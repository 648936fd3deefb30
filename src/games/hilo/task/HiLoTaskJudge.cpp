#include "HiLoTaskJudge.h"

#include "Numbers.h"
#include "ReportWording.h"
#include "StrategyJudge.h"

namespace glassbox::hilo {

namespace {

/// What the goal asks for where it is missed, and what the strategy does instead.
std::pair<QString, QString> contrast(Goal::Part missed, const Goal &goal,
                                     const StrategyReport &report)
{
    const auto figures = [](const QString &name, const char *sign, Number wanted, double got) {
        constexpr int digits = 10;
        return std::pair<QString, QString>(name + sign + QString::number(wanted),
                                           name + " = " + QString::number(got, 'g', digits));
    };
    using enum Goal::Part;
    switch (missed) {
    case NoRandom: return {"no random", "random"};
    case SomeRandom: return {"random", "no random"};
    case OneTooHigh: return figures("too high", " <= ", 1, double(report.mostTooHighs));
    case WorstAtMost: return figures("worst", " <= ", *goal.worstAtMost, double(report.worst()));
    case WorstAtLeast: return figures("worst", " >= ", *goal.worstAtLeast, double(report.worst()));
    case Mean: return figures("mean", " < ", *goal.meanBelow, report.mean);
    case FirstGuess: break;
    }
    return figures("first guess", " <= ", *goal.firstGuessAtMost,
                   double(report.sample.guesses.front()));
}

QJsonObject jsonOf(const Goal &goal, const StrategyReport &report)
{
    const qint64 secret = report.sample.secret;
    if (const std::optional<Fault> &fault = report.fault) {
        const qint64 low = fault->range.low;
        const qint64 high = fault->range.high;
        return task::wrongJson(1, {{"secret", secret}, {"low", low}, {"high", high}},
                               QString("%1..%2").arg(low).arg(high), QString::number(fault->guess));
    }
    const qint64 cases = report.isExact() ? report.top : report.trials;
    if (const std::optional<Goal::Part> missed = missedPart(goal, report)) {
        const auto [expected, got] = contrast(*missed, goal, report);
        const bool isOfOneGame = missed == Goal::Part::WorstAtMost;
        return task::wrongJson(cases, isOfOneGame ? QJsonObject{{"secret", secret}} : QJsonObject(),
                               expected, got);
    }
    return task::verdictJson(report.isExact() ? "right" : "no-fault-found", cases);
}

} // namespace

task::JudgePointer HiLoTaskJudge::make(const task::Task &task)
{
    task.fields.choice("kind", {"program", "strategy"});
    const task::TaskTable fields = task.fields.table("goal");
    fields.allowOnly({"top", "any-top", "random", "worst-at-most", "worst-at-least", "mean-below",
                      "first-guess-at-most", "one-too-high"});
    Goal goal{.top = fields.optionalNumber("top", smallestTop, largestTop).value_or(usualTop),
              .isTopFree = fields.flag("any-top"),
              .worstAtMost = fields.optionalNumber("worst-at-most", 1, largestTop),
              .worstAtLeast = fields.optionalNumber("worst-at-least", 1, largestTop),
              .meanBelow = fields.optionalNumber("mean-below", 1, largestTop),
              .firstGuessAtMost = fields.optionalNumber("first-guess-at-most", 1, largestTop),
              .oneTooHigh = fields.flag("one-too-high")};
    if (fields.has("random")) {
        goal.random = Goal::RandomUse(fields.choice("random", {"allowed", "forbidden", "needed"}));
    }
    // These two are known only of a strategy that always plays the same game.
    if ((goal.oneTooHigh || goal.firstGuessAtMost) && goal.random != Goal::RandomUse::Forbidden) {
        fields.refuse("random", tr("This goal also needs: %1").arg(R"(random = "forbidden")"));
    }
    return std::make_shared<const HiLoTaskJudge>(goal);
}

answers::Vocabulary HiLoTaskJudge::vocabulary() const
{
    return strategyVocabulary();
}

task::Outcome HiLoTaskJudge::check(const task::Submission &answer, const Progress &progress) const
{
    const auto judge = [&](const answers::Answer &strategy) {
        return judgeStrategy(strategy, m_goal.top, progress);
    };
    return read(answer).and_then(judge).map([this](std::optional<StrategyReport> judged) {
        if (!judged) {
            return task::Verdict();
        }
        const SharedReport report = std::make_shared<const StrategyReport>(*std::move(judged));
        return task::Verdict{!report->fault && !missedPart(m_goal, *report),
                             [goal = m_goal, report] { return summaryOf(goal, *report); },
                             jsonOf(m_goal, *report), report};
    });
}

/// The guess that is out of range, or else a longest game. A report keeps no draws.
std::optional<task::WrongRun> HiLoTaskJudge::wrongRunOf(const task::Submission &answer,
                                                        const task::Verdict &verdict) const
{
    constexpr std::size_t mostCalls = 500;
    const StrategyReport &report = *std::any_cast<const SharedReport &>(verdict.details);
    task::WrongRun run{read(answer).value()};
    if (verdict.solved || run.answer.mayDraw()) {
        return std::nullopt;
    }
    const std::vector<Number> &guesses = report.sample.guesses;
    if (report.fault) {
        run.calls.push_back({report.fault->range.low, report.fault->range.high});
    } else {
        Range range{1, report.top};
        for (const Number guess : std::span(guesses).first(std::min(guesses.size(), mostCalls))) {
            run.calls.push_back({range.low, range.high});
            range =
                range.after({guess, guess > report.sample.secret ? Reply::TooHigh : Reply::TooLow});
        }
    }
    run.nameOf = [before = report.fault ? guesses.size() : 0](std::size_t call) {
        return tr("Try %1").arg(formatNumber(qint64(before) + qint64(call) + 1));
    };
    return run;
}

QString HiLoTaskJudge::summaryOf(const Goal &goal, const StrategyReport &report)
{
    constexpr int places = 2;
    QStringList lines = ReportWording::sentences(report, places);
    if (const auto missed = report.fault ? std::nullopt : missedPart(goal, report)) {
        lines.first() += u' ' + shortfall(*missed, goal, report);
    }
    return lines.join(u'\n');
}

QString HiLoTaskJudge::shortfall(Goal::Part missed, const Goal &goal, const StrategyReport &report)
{
    using enum Goal::Part;
    switch (missed) {
    case NoRandom: return tr("Here the guess must not be picked at random.");
    case SomeRandom: return tr("Here the guess has to be picked at random.");
    case OneTooHigh:
        return tr("In one game it hears “too high” %1 times, and only once is allowed.")
            .arg(formatNumber(report.mostTooHighs));
    case WorstAtMost:
        return tr("The worst case has to be %1 or less.").arg(formatNumber(*goal.worstAtMost));
    case WorstAtLeast:
        return tr("The worst case has to be %1.").arg(formatNumber(*goal.worstAtLeast));
    case Mean: return tr("The mean has to be below %1.").arg(formatNumber(*goal.meanBelow));
    case FirstGuess: break;
    }
    return tr("The first guess is %1, and it can be smaller.")
        .arg(formatNumber(report.sample.guesses.front()));
}

} // namespace glassbox::hilo
