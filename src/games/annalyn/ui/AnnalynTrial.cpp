#include "AnnalynTrial.h"

#include "AnnalynTaskJudge.h"

namespace glassbox::annalyn {

AnnalynTrial::AnnalynTrial(GameModel &game, AnnalynTrialRecording::Functions functions, Rule rule,
                           Facts facts)
    : Trial(game, std::make_unique<AnnalynTrialRecording>(std::move(functions)))
    , m_rule(rule)
    , m_start(facts)
{
}

std::unique_ptr<AnnalynTrial> AnnalynTrial::of(GameModel &game, const task::Judge &judge,
                                               const task::Submission &answer, Rule rule,
                                               Facts facts)
{
    AnnalynTrialRecording::Functions functions;
    if (const auto *ofOneRule = dynamic_cast<const AnnalynTaskJudge *>(&judge)) {
        rule = ofOneRule->goal().rule;
        functions.emplace(rule, ofOneRule->read(answer).value());
    } else {
        for (const Rule each : allRules) {
            functions.emplace(each, AllRulesJudge::functionFor(each, answer).value());
        }
    }
    return std::make_unique<AnnalynTrial>(game, std::move(functions), rule, facts);
}

void AnnalynTrial::setRule(int index)
{
    if (const Rule chosen = allRules.at(std::size_t(index));
        recording().functions().contains(chosen)) {
        m_rule = chosen;
        m_start = m_camp.facts();
        again();
    }
}

QList<TruthRow> AnnalynTrial::rows() const
{
    return showsAnswers() ? TruthRows::ofAnswer(m_rule, *m_column) : TruthRows::ofRule(m_rule);
}

QString AnnalynTrial::outcome() const
{
    const std::optional<bool> result = recording().result();
    if (result && !m_judges) {
        return *result ? tr("Here your answer gives true.") : tr("Here your answer gives false.");
    }
    return result
               ? MarkingWording::outcomeIn(m_camp.facts(), {m_rule, *result ? ~Column() : Column()})
               : m_camp.description();
}

bool AnnalynTrial::isMistaken() const
{
    return m_judges && recording().result() == !allows(m_rule, m_camp.facts());
}

void AnnalynTrial::switchFact(int index)
{
    recording().tryOn(m_camp.facts().switched(allFacts.at(std::size_t(index))));
}

bool AnnalynTrial::handleKey(const KeyPress &press)
{
    const char letter = press.repeated ? '\0' : press.letter;
    if (const std::optional<Fact> fact = CampModel::factOfKey(letter)) {
        switchFact(int(*fact));
    } else if (const std::optional<Rule> chosen = CampModel::ruleOfKey(letter)) {
        setRule(int(*chosen));
    } else {
        return Trial::handleKey(press);
    }
    return true;
}

void AnnalynTrial::startAfresh()
{
    const auto judgement = judge(m_rule, recording().functions().at(m_rule));
    m_column = judgement ? std::optional(judgement->given) : std::nullopt;
    recording().startFrom(m_rule, m_start);
}

inside::Position AnnalynTrial::startCase(const task::Verdict &verdict)
{
    const auto &judgements = std::any_cast<const Judgements &>(verdict.details);
    const Judgement &wrong = *std::ranges::find_if_not(judgements, &Judgement::isRight);
    m_rule = wrong.rule;
    m_start = wrong.wrongRows().front();
    startAfresh();
    return recording().reachEndOfEvent();
}

void AnnalynTrial::redraw()
{
    const Facts facts = recording().factsAt(recording().now());
    if (m_judges && recording().result().value_or(false)) {
        m_camp.showTrying(facts, m_rule);
    } else {
        m_camp.show(facts);
    }
    m_isPredicting = inspector()->predicting();
    Q_EMIT changed();
}

} // namespace glassbox::annalyn
