#include "GamePrograms.h"

#include "AnswerAsPseudocode.h"
#include "AnswerJudge.h"
#include "PaperWords.h"
#include "Read.h"

#include <QRegularExpression>

namespace glassbox::paper {

using namespace program;

namespace {

task::Given givenOf(const QString &name, const QString &values, bool isCompared)
{
    return {.name = name, .values = task::Domain::read(values).value(), .isCompared = isCompared};
}

/// A guess that is drawn stands on the sheet already, so then it prints what is still possible.
QString playedStrategy(const task::Task &task, const QString &guessing, bool mayDraw,
                       task::CaseRules &rules)
{
    // With more numbers than this, a game is too long to follow by hand.
    constexpr qint64 largestTop = 100;
    const QString top = QString::number(
        std::min(largestTop, task.fields.table("goal")
                                 .optionalNumber("top", 1, std::numeric_limits<qint64>::max())
                                 .value_or(largestTop)));
    rules.inputs = {task::Domain::read("1.." + top).value()};
    return QString(R"(READ(secret)
low ← 1
high ← %1
REPEAT
%2
PRINT(%3)
IF guess > secret THEN
high ← guess - 1
ELSE
low ← guess + 1
END IF
UNTIL guess = secret)")
        .arg(top, guessing, mayDraw ? "low, high" : "guess");
}

/// The caretaker, after those of the pet's procedures that it calls.
QString caretakerWithActions(const answers::Answer &answer, const QString &caring,
                             const QStringList &localNames, task::CaseRules &rules)
{
    static const QRegularExpression comment(" *//[^\n]*");
    const answers::Vocabulary &known = answer.vocabulary();
    const QString pet = inside::programFile("pet.txt", {}).remove(comment);
    QString text;
    for (const int action : answer.actions()) {
        const QRegularExpression procedure("PROCEDURE " + known.actions.at(action).name
                                               + "\n.*?END PROCEDURE\n",
                                           QRegularExpression::DotMatchesEverythingOption);
        text += procedure.match(pet).captured();
    }
    text += caring;
    const auto wordOf = [](const QString &name) {
        return QRegularExpression("\\b" + name + "\\b");
    };
    const QStringList ranges{"70..85", "5..9, 65..85", "10..60", "0..2", "0..1", "5..20"};
    for (qsizetype at = 0; at < std::ssize(known.variables); ++at) {
        if (text.contains(wordOf(known.variables.at(at).name))) {
            rules.given.push_back(givenOf(known.variables.at(at).name, ranges.at(at), true));
        }
    }
    for (qsizetype at = 0; !localNames.isEmpty() && at < std::ssize(known.actions); ++at) {
        text.replace(wordOf(known.actions.at(at).name),
                     localNames.at(std::ssize(known.variables) + at));
    }
    return text;
}

/// Prints what each function gives. Its parameters become the given variables.
Result<QString> rulesWithCalls(const task::Submission &solution, task::CaseRules &rules)
{
    const Checked<Tree> tree = readProgram(solution.text, Dialect::Pseudocode);
    if (!tree) {
        return refuse(tree.error().messageWithPlace());
    }
    QString text = solution.text;
    for (const Function &function : tree->functions) {
        QStringList names;
        for (int at = 0; at < function.parameterCount; ++at) {
            names += function.locals[at].name;
            if (std::ranges::count(rules.given, names.last(), &task::Given::name) == 0) {
                rules.given.push_back(givenOf(names.last(), "false, true", false));
            }
        }
        text += QString("\nPRINT(%1(%2))").arg(function.name, names.join(u", "));
    }
    return text;
}

Result<QString> programOf(const task::Task &task, const task::AnswerJudge &judge,
                          bool hasLocalNames, task::CaseRules &rules)
{
    const Checked<answers::Answer> answer = judge.read(task.solution);
    if (!answer) {
        return refuse(answer.error().messageWithPlace());
    }
    const std::optional<QString> code =
        pseudocodeOf(*answer, task.kind == u"strategy" ? "guess" : "go");
    if (!code) {
        return refuse(PaperWords::tr("This task's model solution cannot be put on paper."));
    }
    if (task.kind == u"strategy") {
        return playedStrategy(task, *code, answer->mayDraw(), rules);
    }
    rules.compared = task::Compared::Variables;
    if (task.kind == u"caretaker") {
        return caretakerWithActions(*answer, *code, hasLocalNames ? judge.names() : QStringList(),
                                    rules);
    }
    for (const answers::Fact &fact : answer->vocabulary().variables) {
        rules.given.push_back(givenOf(fact.name, "false, true", false));
    }
    rules.given.push_back(givenOf("go", "false", true));
    return *code;
}

} // namespace

Result<task::Task> asWholeProgram(task::Task task, const task::Judge &judge, bool hasLocalNames)
{
    task::CaseRules rules;
    const auto *ofAnswers = dynamic_cast<const task::AnswerJudge *>(&judge);
    return (ofAnswers != nullptr ? programOf(task, *ofAnswers, hasLocalNames, rules)
                                 : rulesWithCalls(task.solution, rules))
        .map([&](const QString &text) {
            task.solution = {text, task::Notation::Pseudocode};
            task.cases = rules;
            task.isBuiltIn = true; // Its text is ours, and is printed in the language.
            return task;
        });
}

} // namespace glassbox::paper
