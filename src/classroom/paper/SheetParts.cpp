#include "SheetParts.h"

#include "PaperListing.h"
#include "PaperTable.h"
#include "PaperWords.h"

#include <QRegularExpression>

namespace glassbox::paper {

namespace {

/// Lines that are each one number go on one line.
QString outputCellOf(const Run &run)
{
    static const QRegularExpression numbers(R"(\A(-?[\p{Nd}.]+(\n|\z))+\z)");
    QString output = run.output();
    return output.isEmpty()           ? PaperWords::tr("(nothing)")
           : output.contains(numbers) ? output.replace(u'\n', QString(", "))
                                      : output;
}

void addColumn(QList<Column> &columns, Column column, const QList<Question> &questions,
               const std::function<QString(const Question &)> &cellOf)
{
    std::ranges::transform(questions, std::back_inserter(column.cells), cellOf);
    if (!column.cells.join(QString()).isEmpty()) {
        columns += column;
    }
}

void addDrawColumns(QList<Column> &columns, const QList<Question> &questions, bool namesCalls)
{
    const QString heading = PaperWords::tr("Random values");
    QStringList calls;
    for (const Question &question : questions) {
        for (const Run::Drawn &drawn : question.run->drawn) {
            calls += namesCalls ? drawn.call : heading;
        }
    }
    calls.removeDuplicates();
    for (const QString &call : std::as_const(calls)) {
        addColumn(columns,
                  {.heading = call, .isCode = namesCalls, .group = namesCalls ? heading : ""},
                  questions, [&](const Question &question) {
                      QStringList values;
                      for (const Run::Drawn &drawn : question.run->drawn) {
                          if (!namesCalls || drawn.call == call) {
                              values += drawn.value;
                          }
                      }
                      return values.join(u", ");
                  });
    }
}

} // namespace

Page pageFor(const Dealer &dealer, QString instruction)
{
    if (dealer.hasPrompts()) {
        instruction += u' ' + PaperWords::tr("What it prints to ask for an input does not count.");
    }
    return {dealer.original().subject().title, instruction};
}

Page puzzlePageFor(const Dealer &dealer, const Subject &subject, const QString &instruction)
{
    constexpr qsizetype longestPurpose = 400;
    const QString purpose = subject.purpose.simplified();
    return pageFor(dealer, purpose.isEmpty() || purpose.size() > longestPurpose
                               ? instruction
                               : purpose + u'\n' + instruction);
}

Block listingFor(const Subject &subject, const Page &page)
{
    return listingOf(subject.text(), page.room(),
                     subject.dialect() == program::Dialect::Pseudocode);
}

Block captioned(const QString &caption, const Block &block)
{
    Block whole = Block::ofText(caption, Face::Bold);
    whole.addBelow(block, 4);
    return whole;
}

QString questionNumber(qsizetype index)
{
    return formatDigits(index + 1) + u'.';
}

QString inputsOf(const Question &question, qsizetype count)
{
    QStringList lines;
    for (const task::CaseValue &input : question.run->values.inputs) {
        const QString line = task::textOf(input);
        bool isNumber = false;
        const std::int64_t number = line.toLongLong(&isNumber);
        lines += isNumber ? PaperWords::of(number, question.specimen->subject().dialect()) : line;
    }
    return lines.mid(0, count).join(u", ");
}

QList<Run::Drawn> drawsOf(const Run &run, qsizetype count)
{
    QList<Run::Drawn> calls;
    for (const Run::Drawn &drawn : run.drawn.mid(0, count)) {
        const auto known = std::ranges::find(calls, drawn.call, &Run::Drawn::call);
        if (known == calls.end()) {
            calls += drawn;
        } else {
            known->value += ", " + drawn.value;
        }
    }
    return calls;
}

Block tableOfCases(const QList<Question> &questions, bool isAsked)
{
    const Specimen &specimen = *questions.first().specimen;
    const std::vector<task::Given> &given = specimen.subject().rules.given;
    QList<Column> columns;
    for (qsizetype at = 0; at < std::ssize(given); ++at) {
        addColumn(columns, {.heading = given[at].name, .group = PaperWords::tr("At the start")},
                  questions, [at](const Question &question) { return question.run->starts[at]; });
    }
    addColumn(columns, {.heading = PaperWords::input(), .isCode = false}, questions,
              [](const Question &question) { return inputsOf(question); });
    addDrawColumns(columns, questions, isAsked);
    for (qsizetype at = 0; at < specimen.resultNames().size(); ++at) {
        addColumn(columns,
                  {.heading = specimen.resultNames()[at],
                   .isAnswer = isAsked,
                   .group = PaperWords::tr("At the end")},
                  questions, [at](const Question &question) {
                      return question.run->results[at].isEmpty() ? "–" : question.run->results[at];
                  });
    }
    if (specimen.resultNames().isEmpty() || std::ranges::any_of(questions, [](const Question &one) {
            return !one.run->output().isEmpty();
        })) {
        addColumn(
            columns,
            {.heading = PaperWords::output(), .isAnswer = isAsked, .isCode = false, .isWide = true},
            questions, [](const Question &question) { return outputCellOf(*question.run); });
    }
    return tableOf(columns);
}

QString noShortRun()
{
    return PaperWords::tr("No run of this program was found that is short enough to do by hand.");
}

} // namespace glassbox::paper
