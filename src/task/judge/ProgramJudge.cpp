#include "ProgramJudge.h"

#include "CaseWording.h"
#include "CodeWords.h"

namespace glassbox::task {

namespace {

CaseRules withLocalPhrases(CaseRules rules)
{
    for (QStringList &spellings : rules.phrases) {
        spellings.prepend(localWord(spellings.first()));
    }
    return rules;
}

/// A verdict in the names and phrases that the task's code is printed with.
QString verdictInLocalWords(CaseRules rules, CaseReport report)
{
    for (Given &given : rules.given) {
        given.name = localWord(given.name);
    }
    if (std::optional<Counterexample> &found = report.counterexample) {
        for (std::vector<CaseValue> *values : {&found->given, &found->inputs}) {
            for (CaseValue &value : *values) {
                value = localWord(textOf(value));
            }
        }
        for (QStringList *parts : {&found->expected, &found->got}) {
            for (QString &part : *parts) {
                QStringList sides = part.toLower().split(" = ");
                std::ranges::transform(sides, sides.begin(), localWord);
                part = sides.join(u" = ");
            }
        }
    }
    return CaseWording::verdict(withLocalPhrases(rules), report);
}

bool provesNothing(const CaseReport &report)
{
    const std::optional<Counterexample> &found = report.counterexample;
    return report.verdict == CaseVerdict::ModelFails
           || (found && found->problem && found->problem->cause->isGlassboxLimit);
}

} // namespace

ProgramJudge::ProgramJudge(const Task &task, int threads)
    : m_rules(task.cases.value_or(CaseRules()))
    , m_notations(task.notations)
    , m_threads(threads)
    , m_isPrinted(task.isPrinted())
    , m_hasLocalPhrases(task.isBuiltIn && m_rules.compared == Compared::Phrases)
    , m_isTeachers(!task.isBuiltIn)
{
    program::Checked<program::Tree> model = ProgramJudge::treeOf(task.solution);
    if (!model) {
        task.fields.refuse(
            task.form == Form::Predict ? "program" : "solution",
            tr("The model solution cannot be read. %1").arg(model.error().messageWithPlace()));
    }
    m_model = *std::move(model);
}

QList<Notation> ProgramJudge::notations() const
{
    return m_notations;
}

program::Checked<program::Tree> ProgramJudge::treeOf(const Submission &answer) const
{
    return readForCases(answer.text, dialectOf(answer.notation), m_rules);
}

program::Checked<std::optional<program::Problem>>
ProgramJudge::proofread(const Submission &answer) const
{
    return treeOf(answer).map([](const program::Tree &tree) {
        return tree.warnings.empty() ? std::nullopt : std::optional(tree.warnings.front());
    });
}

Outcome ProgramJudge::check(const Submission &answer, const Progress &progress) const
{
    const bool isLocal =
        m_hasLocalPhrases
        || (m_isPrinted && dialectOf(answer.notation) == program::Dialect::Pseudocode);
    return treeOf(answer).and_then([&](const program::Tree &tree) -> Outcome {
        const CaseReport report =
            checkEveryCase(m_rules, m_model, tree, {.threads = m_threads, .progress = progress});
        if (report.unpairedDraw) {
            return tl::unexpected(*report.unpairedDraw);
        }
        // It may be right for a line of several values, which no case has.
        const bool splitsLine =
            report.counterexample && !m_rules.inputs.empty() && answer.text.contains(u".split(");
        return Verdict{report.passes(),
                       [rules = m_rules, report, isLocal, splitsLine]() -> QString {
                           const QString said = isLocal ? verdictInLocalWords(rules, report)
                                                        : CaseWording::verdict(rules, report);
                           return splitsLine ? said + u' ' + CaseWording::reads() : said;
                       },
                       CaseWording::json(m_rules, report), report,
                       splitsLine || provesNothing(report)};
    });
}

QString ProgramJudge::withTerms(const QString &text) const
{
    // The lessons' own words say what counts, and are short on purpose.
    if (m_isPrinted) {
        return text;
    }
    const CaseRules shown = m_hasLocalPhrases ? withLocalPhrases(m_rules) : m_rules;
    // A teacher may not think to say so, and `input().split()` would then fail unfairly.
    const QString reads =
        m_isTeachers && !m_rules.inputs.empty() ? CaseWording::reads() + u' ' : QString();
    return (text + u'\n' + reads + CaseWording::compared(shown)).trimmed();
}

std::optional<Mistake> ProgramJudge::mistakeIn(const Submission &answer, const Verdict &verdict,
                                               const Progress &progress) const
{
    const program::Checked<program::Tree> tree = treeOf(answer);
    const auto *report = std::any_cast<CaseReport>(&verdict.details);
    if (!tree || report == nullptr || report->verdict != CaseVerdict::Wrong) {
        return std::nullopt;
    }
    return findMistake(m_rules, m_model, *tree, *report->counterexample,
                       {.threads = m_threads, .progress = progress});
}

} // namespace glassbox::task
