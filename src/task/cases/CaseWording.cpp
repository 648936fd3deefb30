#include "CaseWording.h"

#include "Numbers.h"

#include <QJsonArray>

namespace glassbox::task {

namespace {

QString listed(QStringList parts)
{
    constexpr qsizetype most = 12;
    if (parts.size() > most) {
        parts = parts.first(most - 3) + QStringList("…") + parts.last(2);
    }
    return parts.join(u", ");
}

QString quotedList(QStringList parts)
{
    for (QString &part : parts) {
        part = QLocale().quoteString(excerpt(part));
    }
    return listed(parts);
}

QStringList ownSpellings(const CaseRules &rules)
{
    QStringList phrases;
    for (const QStringList &spellings : rules.phrases) {
        phrases += spellings.first();
    }
    return phrases;
}

QJsonValue jsonOf(const CaseValue &value)
{
    const auto *number = std::get_if<std::int64_t>(&value);
    return number != nullptr ? QJsonValue(qint64(*number)) : QJsonValue(std::get<QString>(value));
}

} // namespace

QString CaseWording::compared(const CaseRules &rules)
{
    QStringList names;
    for (const Given &given : rules.given) {
        names += given.isCompared ? QStringList(given.name) : QStringList();
    }
    switch (rules.compared) {
    case Compared::Variables: return tr("Checked: the values of %1 at the end.").arg(listed(names));
    case Compared::Numbers: return tr("Checked: the numbers that your program prints, in order.");
    case Compared::LastNumber: return tr("Checked: the last number that your program prints.");
    case Compared::Phrases:
        return tr("Checked: when your program says %1. Any other words are up to you.")
            .arg(quotedList(ownSpellings(rules)));
    case Compared::Text: break;
    }
    return tr("Checked: the lines that your program prints. Capitals and spaces do not matter.");
}

QString CaseWording::reads()
{
    return tr("Each input comes on a line of its own.");
}

QString CaseWording::verdict(const CaseRules &rules, const CaseReport &report)
{
    switch (report.verdict) {
    case CaseVerdict::Right:
        return tr("Right, in every case! Cases tried: %1.").arg(formatNumber(report.cases));
    case CaseVerdict::NoFaultFound: return tr("No fault found!") + u' ' + coverageOf(rules, report);
    case CaseVerdict::Wrong: return faultOf(rules, *report.counterexample);
    case CaseVerdict::ModelFails:
        return tr("The task's own solution fails in this case: %1. %2")
            .arg(caseOf(rules, *report.counterexample),
                 report.counterexample->problem->messageWithPlace());
    case CaseVerdict::Unpaired: return report.unpairedDraw->messageWithPlace();
    case CaseVerdict::Cancelled: break;
    }
    return {};
}

QString CaseWording::coverageOf(const CaseRules &rules, const CaseReport &report)
{
    const QString runs = formatNumber(report.wholeRuns);
    if (report.coveredInputs > 1 && rules.compared == Compared::Phrases) {
        return tr("Tried: every game of up to %1 guesses, and %2 whole games at random.")
            .arg(formatNumber(report.coveredInputs), runs);
    }
    if (report.coveredChoices > 1) {
        return tr("Tried: every case of up to %1 inputs and draws, and %2 whole runs at random.")
            .arg(formatNumber(report.coveredChoices), runs);
    }
    return tr("There are too many cases to try them all. Cases tried: %1.")
        .arg(formatNumber(report.cases));
}

QString CaseWording::caseOf(const CaseRules &rules, const Case &given)
{
    QStringList parts;
    QStringList values;
    for (std::size_t at = 0; at < given.given.size(); ++at) {
        values += rules.given[at].name + " = " + textOf(given.given[at]);
    }
    if (!values.isEmpty()) {
        parts += listed(std::exchange(values, {}));
    }
    std::ranges::transform(given.draws, std::back_inserter(values),
                           [](std::int64_t draw) { return QString::number(draw); });
    if (!values.isEmpty()) {
        parts += tr("random numbers: %1").arg(listed(std::exchange(values, {})));
    }
    std::ranges::transform(given.inputs, std::back_inserter(values), textOf);
    if (!values.isEmpty()) {
        parts += tr("input: %1").arg(listed(values));
    }
    return parts.isEmpty() ? tr("the very start") : parts.join(u"; ");
}

QString CaseWording::faultOf(const CaseRules &rules, const Counterexample &found)
{
    const QString given = caseOf(rules, found);
    switch (found.fault) {
    case Fault::ReadsOn:
        return tr("In this case (%1) your program should end, but it asks for more input.")
            .arg(given);
    case Fault::StopsEarly:
        return tr("In this case (%1) your program should ask for input, but it ends.").arg(given);
    case Fault::OtherDraw:
        return tr("In this case (%1) your program should pick at random from %2 numbers, but it picks from %3.")
            .arg(given, found.expected.first(), found.got.first());
    case Fault::Fails:
        return tr("In this case (%1) your program stops with an error. %2")
            .arg(given, found.problem->messageWithPlace());
    case Fault::NeverEnds:
        return tr("In this case (%1) your program does not end. %2")
            .arg(given, found.problem->messageWithPlace());
    case Fault::Differs: break;
    }
    if (rules.compared == Compared::Variables) {
        return tr("In this case (%1) your program should end with %2, but it ends with %3.")
            .arg(given, listed(found.expected), listed(found.got));
    }
    const auto shown = rules.compared == Compared::Numbers || rules.compared == Compared::LastNumber
                           ? listed
                           : quotedList;
    if (found.expected.isEmpty()) {
        return tr("In this case (%1) your program prints %2, but it should not.")
            .arg(given, shown(found.got));
    }
    if (!found.got.isEmpty()) {
        return tr("In this case (%1) your program should print %2, but it prints %3.")
            .arg(given, shown(found.expected), shown(found.got));
    }
    const QString missing = tr("In this case (%1) your program should print %2, but it does not.")
                                .arg(given, shown(found.expected));
    const bool usesOtherWords =
        rules.compared == Compared::Phrases && !found.printed.trimmed().isEmpty();
    return usesOtherWords
               ? missing + u' '
                     + tr("Use these very words: %1.").arg(quotedList(ownSpellings(rules)))
               : missing;
}

QStringList CaseWording::hints(const Mistake &mistake)
{
    const QString line = formatDigits(mistake.line);
    switch (mistake.kind) {
    case Mistake::Boundary:
        return {tr("One comparison goes wrong just where its two sides are equal."),
                tr("Look at line %1. What should happen at exactly %2?")
                    .arg(line, excerpt(mistake.boundary))};
    case Mistake::Comparison:
        return {tr("One comparison is true for the wrong values."),
                tr("Look at line %1. For which values should it be true?").arg(line)};
    case Mistake::AndOr:
        return {tr("Think about “and” and “or”: one needs both parts, and the other just one."),
                tr("Look at line %1. Must both parts be true, or is one enough?").arg(line)};
    case Mistake::Negation:
        return {tr("One condition says the opposite of what it should."),
                tr("Look at line %1. When should it be true?").arg(line)};
    case Mistake::OffByOne:
        return {tr("One value is just 1 too big or too small."),
                tr("Look at line %1. Work it out by hand, for the smallest case.").arg(line)};
    case Mistake::SwappedBranches:
        return {
            tr("In one choice, the right things are done in the wrong cases."),
            tr("Look at line %1. What should happen when it is true, and what when it is false?")
                .arg(line)};
    case Mistake::SwappedAssignment:
        return {tr("Giving a value changes only the variable on the left."),
                tr("Look at line %1. Which variable should change?").arg(line)};
    case Mistake::InsideLoop:
    case Mistake::OutsideLoop: break;
    }
    return {tr("A line inside a loop runs in every round, and a line outside it only once."),
            tr("Look at line %1. Should it run once, or in every round?").arg(line)};
}

QJsonObject CaseWording::json(const CaseRules &rules, const CaseReport &report)
{
    constexpr std::array verdicts{"right",       "wrong",     "no-fault-found",
                                  "model-fails", "cancelled", "unpaired"};
    constexpr std::array faults{"differs",    "reads-on", "stops-early",
                                "other-draw", "fails",    "never-ends"};
    QJsonObject object{{"verdict", verdicts.at(std::size_t(report.verdict))},
                       {"cases", qint64(report.cases)},
                       {"counterexample", QJsonValue()}};
    if (report.verdict == CaseVerdict::NoFaultFound) {
        object["covered"] = QJsonObject{{"inputs", report.coveredInputs},
                                        {"inputs_and_draws", report.coveredChoices},
                                        {"whole_runs", qint64(report.wholeRuns)}};
    }
    if (const std::optional<Counterexample> &found = report.counterexample) {
        QJsonObject given;
        for (std::size_t at = 0; at < found->given.size(); ++at) {
            given[rules.given[at].name] = jsonOf(found->given[at]);
        }
        QJsonArray inputs;
        QJsonArray draws;
        std::ranges::transform(found->inputs, std::back_inserter(inputs), jsonOf);
        std::ranges::transform(found->draws, std::back_inserter(draws), jsonOf);
        object["counterexample"] =
            QJsonObject{{"fault", faults.at(std::size_t(found->fault))},
                        {"given", given},
                        {"inputs", inputs},
                        {"draws", draws},
                        {"expected", QJsonArray::fromStringList(found->expected)},
                        {"got", QJsonArray::fromStringList(found->got)}};
    }
    return object;
}

} // namespace glassbox::task
