#include "AnnalynTaskJudge.h"

#include "AnnalynVocabulary.h"
#include "CampWording.h"
#include "Mutations.h"

namespace glassbox::annalyn {

namespace {

QJsonObject jsonOf(const Judgements &judgements)
{
    const qint64 cases = judgements.size() * rowCount;
    const auto wrong = std::ranges::find_if_not(judgements, &Judgement::isRight);
    if (wrong == judgements.end()) {
        return task::verdictJson("right", cases);
    }
    const Facts facts = wrong->wrongRows().front();
    const auto result = [&](bool value) -> QString {
        return functionNameOf(wrong->rule) + (value ? " = true" : " = false");
    };
    return task::wrongJson(cases, toJson(facts), result(!wrong->gives(facts)),
                           result(wrong->gives(facts)));
}

QJsonObject jsonOf(const Marking &marking)
{
    if (marking.isSolved() || !marking.judgement.isRight()) {
        return jsonOf(Judgements{marking.judgement});
    }
    return marking.keepsToOperators
               ? task::wrongJson(rowCount, {},
                                 QString("operators = %1").arg(marking.fewestPossible),
                                 QString("operators = %1").arg(marking.operators))
               : task::wrongJson(rowCount, {}, "the allowed operators", "another");
}

QString aboutEachRule(const std::function<QString(Rule)> &sentence)
{
    QStringList lines;
    for (const Rule rule : allRules) {
        lines << CampWording::name(rule) + ": " + sentence(rule);
    }
    return lines.join(u'\n');
}

std::optional<task::WrongRun> firstWrongRow(const task::Verdict &verdict,
                                            const std::function<answers::Answer(Rule)> &answerTo)
{
    const auto &judgements = std::any_cast<const Judgements &>(verdict.details);
    const auto wrong = std::ranges::find_if_not(judgements, &Judgement::isRight);
    if (wrong == judgements.end()) {
        return std::nullopt;
    }
    const Facts facts = wrong->wrongRows().front();
    task::WrongRun::Variables row(allFacts.size());
    std::ranges::transform(allFacts, row.begin(), [&](Fact fact) { return facts[fact] ? 1 : 0; });
    return task::WrongRun{
        .answer = answerTo(wrong->rule),
        .calls = {row},
        .nameOf = [rule = wrong->rule](std::size_t) { return CampWording::name(rule); }};
}

} // namespace

task::JudgePointer AnnalynTaskJudge::make(const task::Task &task)
{
    task.fields.choice("kind", {"program", "rule", "rules"});
    const task::TaskTable fields = task.fields.table("goal");
    if (task.kind == u"rules") {
        fields.allowOnly({});
        return std::make_shared<const AllRulesJudge>();
    }
    fields.allowOnly({"rule", "operators", "fewest"});
    QStringList ruleIds;
    std::ranges::transform(allRules, std::back_inserter(ruleIds), idText<Rule>);
    Goal goal{.rule = Rule(fields.choice("rule", ruleIds)), .fewest = fields.flag("fewest")};
    if (fields.has("operators") || goal.fewest) {
        goal.operators = fields.has("operators") ? operatorsIn(fields) : OperatorSet();
        if (goal.fewest && goal.operators->isNandOnly) {
            fields.refuse("fewest", task::TaskTable::tr("“%1” has no meaning here.").arg("fewest"));
        }
    }
    return std::make_shared<const AnnalynTaskJudge>(goal);
}

OperatorSet AnnalynTaskJudge::operatorsIn(const task::TaskTable &fields)
{
    QStringList listed = fields.texts("operators");
    listed.sort();
    const QList<QStringList> known{{"and", "not", "or"}, {"and", "not"}, {"not", "or"}, {"nand"}};
    if (!known.contains(listed)) {
        fields.refuse("operators",
                      tr("The operators can be %1, or %2 with one or both of %3 and %4.")
                          .arg(R"("nand")", R"("not")", R"("and")", R"("or")"));
    }
    const bool isNand = listed.contains("nand");
    return {.hasAnd = isNand || listed.contains("and"),
            .hasOr = listed.contains("or"),
            .isNandOnly = isNand};
}

answers::Vocabulary AnnalynTaskJudge::vocabulary() const
{
    return vocabularyFor(m_goal.rule);
}

QStringList AnnalynTaskJudge::names() const
{
    QStringList all;
    for (const Fact fact : allFacts) {
        all << CampWording::name(fact).toLower();
    }
    return m_goal.operators && m_goal.operators->isNandOnly ? all << "nand" : all;
}

QString AnnalynTaskJudge::withTerms(const QString &text) const
{
    return MarkingWording::withTerms(text, m_goal);
}

task::Outcome AnnalynTaskJudge::check(const task::Submission &answer,
                                      const Progress & /*progress*/) const
{
    const auto markRead = [this](const answers::Answer &rule) { return mark(m_goal, rule); };
    return read(answer).and_then(markRead).map([](const Marking &marking) {
        task::Verdict verdict{marking.isSolved(),
                              [marking] { return MarkingWording::summary(marking); },
                              jsonOf(marking), Judgements{marking.judgement}};
        if (!marking.judgement.isRight()) {
            verdict.wrongCase = std::bind_front(AllRulesJudge::wrongCaseOf, marking.judgement);
        }
        return verdict;
    });
}

std::optional<task::WrongRun> AnnalynTaskJudge::wrongRunOf(const task::Submission &answer,
                                                           const task::Verdict &verdict) const
{
    return firstWrongRow(verdict, [&](Rule) { return read(answer).value(); });
}

program::Checked<answers::Answer> AllRulesJudge::functionFor(Rule rule,
                                                             const task::Submission &file)
{
    // Each key in the editor reads the file four times, so the names are looked up only once.
    static const std::vector<answers::Lexicon> lexicons = [] {
        std::vector<answers::Lexicon> all;
        for (const Rule each : allRules) {
            answers::Vocabulary vocabulary = vocabularyFor(each);
            vocabulary.needsNamedFunction = true;
            all.emplace_back(vocabulary);
        }
        return all;
    }();
    auto function =
        answers::readAnswer(file.text, lexicons[std::size_t(rule)], task::readerOf(file.notation));

    // Pseudocode with a blank cannot be split into functions, so its reader only says that this
    // one is missing.
    const auto blank = int(file.text.indexOf(u"___"));
    if (!function && !function.error().place && blank >= 0) {
        function.error() =
            program::Problem(answers::causes::blank, program::Span{blank, blank + 3});
        function.error().locateIn(file.text);
    }
    return function;
}

QList<task::Notation> AllRulesJudge::notations() const
{
    return {task::Notation::Pseudocode, task::Notation::Python, task::Notation::C};
}

program::Checked<std::optional<program::Problem>>
AllRulesJudge::proofread(const task::Submission &answer) const
{
    std::optional<program::Problem> warning;
    for (const Rule rule : allRules) {
        const auto function = functionFor(rule, answer);
        if (!function) {
            return tl::unexpected(function.error());
        }
        warning = warning ? warning : function->warning();
    }
    return warning;
}

QString AllRulesJudge::withTerms(const QString &text) const
{
    return text + u'\n' + aboutEachRule(CampWording::condition);
}

task::Outcome AllRulesJudge::check(const task::Submission &answer,
                                   const Progress & /*progress*/) const
{
    Judgements judgements;
    for (const Rule rule : allRules) {
        const auto judgement =
            functionFor(rule, answer).and_then([rule](const answers::Answer &function) {
                return judge(rule, function);
            });
        if (!judgement) {
            return tl::unexpected(judgement.error());
        }
        judgements += *judgement;
    }
    return task::Verdict{std::ranges::all_of(judgements, &Judgement::isRight),
                         [judgements] { return summaryOf(judgements); }, jsonOf(judgements),
                         judgements};
}

QString AllRulesJudge::summaryOf(const Judgements &judgements)
{
    const QString ofEach =
        aboutEachRule([&](Rule rule) { return MarkingWording::summary(judgements[int(rule)]); });
    const auto wrong = std::ranges::find_if_not(judgements, &Judgement::isRight);
    return wrong == judgements.end() ? ofEach : wrongCaseOf(*wrong) + u'\n' + ofEach;
}

QString AllRulesJudge::wrongCaseOf(const Judgement &wrong)
{
    const Facts facts = wrong.wrongRows().front();
    const answers::Vocabulary vocabulary = vocabularyFor(wrong.rule);
    QStringList given;
    for (const int parameter : vocabulary.parameters) {
        const Fact fact = allFacts.at(std::size_t(parameter));
        given << CampWording::name(fact).toLower() + " = "
                     + (facts[fact] ? program::Problem::tr("true") : program::Problem::tr("false"));
    }
    const QString sentence =
        wrong.gives(facts)
            ? tr("In this case (%1) your function for “%2” should give false, but it gives true.")
            : tr("In this case (%1) your function for “%2” should give true, but it gives false.");
    return sentence.arg(given.join(u", "), CampWording::name(wrong.rule));
}

std::optional<task::WrongRun> AllRulesJudge::wrongRunOf(const task::Submission &answer,
                                                        const task::Verdict &verdict) const
{
    return firstWrongRow(verdict, [&](Rule rule) { return functionFor(rule, answer).value(); });
}

/// That of the first function that is wrong.
std::optional<task::Mistake> AllRulesJudge::mistakeIn(const task::Submission &answer,
                                                      const task::Verdict &verdict,
                                                      const Progress &progress) const
{
    const auto &judgements = std::any_cast<const Judgements &>(verdict.details);
    const auto wrong = std::ranges::find_if_not(judgements, &Judgement::isRight);
    if (wrong == judgements.end()) {
        return std::nullopt;
    }
    const answers::Answer function = functionFor(wrong->rule, answer).value();
    const answers::Answer::Origin origin{function.notation(), &function.host(),
                                         function.isWholeProgram()};
    std::optional<task::Mistake> found;
    bool isSure = true;
    task::forEachMutation(
        function.tree(), [&](const program::Tree &changed, const task::Mistake &mistake) {
            const auto judgement =
                judge(wrong->rule, {changed, function.entry(), function.vocabulary(), origin});
            if (judgement && judgement->isRight()) {
                found = found.value_or(mistake);
                isSure = found->line == mistake.line;
            }
            return isSure && progress(0);
        });
    return isSure ? found : std::nullopt;
}

} // namespace glassbox::annalyn
