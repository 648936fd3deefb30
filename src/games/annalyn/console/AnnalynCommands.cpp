#include "AnnalynCommands.h"

#include "AnnalynListing.h"
#include "CodeCommand.h"
#include "Numbers.h"
#include "QuestWording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace glassbox::annalyn {

namespace {

void printJson(const QJsonObject &object, Console &console)
{
    console.out << QJsonDocument(object).toJson(QJsonDocument::Compact) << '\n';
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
        printJson(nightAsJson(drawn), console);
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

} // namespace glassbox::annalyn
