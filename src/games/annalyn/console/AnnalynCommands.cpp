#include "AnnalynCommands.h"

#include "AnnalynChallenges.h"
#include "AnnalynListing.h"
#include "AnnalynVocabulary.h"
#include "AnswerArgument.h"
#include "CodeCommand.h"
#include "Numbers.h"
#include "QuestWording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace glassbox::annalyn {

namespace {

QStringList ruleIds()
{
    QStringList ids;
    for (const Rule rule : allRules) {
        ids << idText(rule);
    }
    return ids;
}

QJsonObject judgementAsJson(const Judgement &judgement)
{
    QJsonArray wrongRows;
    for (const Facts facts : judgement.wrongRows()) {
        wrongRows.append(toJson(facts));
    }
    return {{"verdict", judgement.isRight() ? "right" : "wrong"}, {"wrong_rows", wrongRows}};
}

QJsonObject nightAsJson(const SeededNight &drawn)
{
    QJsonArray watches;
    for (const Facts facts : drawn.night) {
        watches.append(toJson(facts));
    }
    QJsonArray plan;
    for (const Action action : drawn.solution.parPlan) {
        plan.append(idText(action));
    }
    return {{"seed", static_cast<qint64>(drawn.seed)},
            {"watches", watches},
            {"plan", plan},
            {"par", drawn.solution.par()},
            {"tricks_needed", drawn.solution.tricksNeeded}};
}

} // namespace

QList<Command> AnnalynCommands::all()
{
    const Option json{"json", {}, tr("Print JSON, which is never translated.")};
    return {
        {"table", tr("Print the four rules on all 16 rows of the facts, as CSV."), {}, {}, table},
        {"night",
         tr("Print the night of a seed, and a best plan."),
         {{"seed", "N", tr("The seed of the night."), true}, json},
         {},
         night},
        inside::CodeCommand::make({{"rules", AnnalynListing::make}}),
        {"check",
         tr("Compare your own answer with a rule, on all 16 rows."),
         write::AnswerArgument::options(),
         {{"RULE", ruleIds().join(u'|')}, write::AnswerArgument::positional()},
         check},
    };
}

Result<ExitStatus> AnnalynCommands::table(const Arguments & /*arguments*/, Console &console)
{
    QStringList header;
    for (const Fact fact : allFacts) {
        header << idText(fact);
    }
    for (const Rule rule : allRules) {
        header << codeNameOf(rule);
    }
    console.out << header.join(u',') << '\n';

    for (int row = 0; row < rowCount; ++row) {
        const Facts facts = Facts::fromRow(row);
        QStringList cells;
        for (const Fact fact : allFacts) {
            cells << (facts[fact] ? "1" : "0");
        }
        for (const Rule rule : allRules) {
            cells << (allows(rule, facts) ? "1" : "0");
        }
        console.out << cells.join(u',') << '\n';
    }
    return ExitStatus::Done;
}

Result<ExitStatus> AnnalynCommands::night(const Arguments &arguments, Console &console)
{
    const auto seed = arguments.seed();
    if (!seed) {
        return refuse(seed.error());
    }
    const SeededNight drawn = drawNight(seed->value());
    if (arguments.has("json")) {
        console.out << QJsonDocument(nightAsJson(drawn)).toJson(QJsonDocument::Compact) << '\n';
        return ExitStatus::Done;
    }

    console.out << QuestWording::title(drawn.seed) << '\n';
    int watch = 0;
    for (const Facts facts : drawn.night) {
        console.out << "  " << QuestWording::watchName(watch++) << " - "
                    << CampWording::describe(facts) << '\n';
    }
    console.out << QuestWording::tricksNeeded(drawn.solution.tricksNeeded) << '\n'
                << tr("A best plan (par %1):").arg(formatDigits(drawn.solution.par())) << '\n';
    watch = 0;
    for (const Action action : drawn.solution.parPlan) {
        console.out << "  " << QuestWording::watchName(watch++) << ": " << CampWording::name(action)
                    << '\n';
    }
    return ExitStatus::Done;
}

Result<ExitStatus> AnnalynCommands::check(const Arguments &arguments, Console &console)
{
    const Result<int> chosen = chooseFrom(ruleIds(), arguments.positionals().first());
    if (!chosen) {
        return refuse(chosen.error());
    }
    const Rule rule = allRules.at(static_cast<std::size_t>(*chosen));
    const auto answer = write::AnswerArgument::read(arguments, console, vocabularyFor(rule), 1);
    if (!answer) {
        return refuse(answer.error());
    }
    const auto judgement = judge(rule, *answer);
    if (!judgement) {
        return refuse(judgement.error().messageWithPlace());
    }

    if (arguments.has("json")) {
        write::AnswerArgument::printJson(console, *answer, judgementAsJson(*judgement));
    } else {
        console.out << write::AnswerArgument::describe(*answer)
                    << AnnalynChallenges::summary(*judgement) << '\n';
        for (const Facts facts : judgement->wrongRows()) {
            console.out << "  " << CampWording::describe(facts) << "\n    "
                        << AnnalynChallenges::outcomeIn(facts, *judgement) << '\n';
        }
    }
    return judgement->isRight() ? ExitStatus::Done : ExitStatus::Wrong;
}

} // namespace glassbox::annalyn
