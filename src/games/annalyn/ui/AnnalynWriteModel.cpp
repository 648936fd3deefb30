#include "AnnalynWriteModel.h"

#include "AnnalynTrial.h"
#include "CampWording.h"
#include "GameModel.h"
#include "ProgramJudge.h"

namespace glassbox::annalyn {

AnnalynWriteModel::AnnalynWriteModel(GameModel &game, SaveFolder &saves)
    : WriteModel(game, saves, "annalyn-write",
                 write::challengesOf("annalyn", AnnalynTaskJudge::make))
    , m_owner(game)
{
    stage({.knight = true, .prisoner = true, .dog = true});

    connect(this, &WriteModel::verdictChanged, this, [this] { stage(m_camp.facts()); });
    connect(playback(), &write::Playback::moved, this, &AnnalynWriteModel::showPlayback);
    showPlayback();
    connect(this, &WriteModel::checked, this, &AnnalynWriteModel::stageVerdict);
}

Rule AnnalynWriteModel::rule() const
{
    const auto *ofOneRule = judge<AnnalynTaskJudge>();
    return ofOneRule ? ofOneRule->goal().rule : m_chosenRule;
}

const Judgement *AnnalynWriteModel::shownJudgement() const
{
    const auto *all = details<Judgements>();
    return all ? &*std::ranges::find(*all, rule(), &Judgement::rule) : nullptr;
}

QStringList AnnalynWriteModel::ruleChoices() const
{
    QStringList names;
    for (const Rule each : allRules) {
        names << CampWording::name(each);
    }
    return judge<AllRulesJudge>() ? names : QStringList();
}

void AnnalynWriteModel::chooseRule(int index)
{
    m_chosenRule = allRules.at(std::size_t(index));
    chooseRow(m_camp.facts().row());
}

QString AnnalynWriteModel::ruleId() const
{
    return idText(rule());
}

QList<TruthRow> AnnalynWriteModel::rows() const
{
    const auto *judgement = shownJudgement();
    return judgement ? TruthRows::ofAnswer(rule(), judgement->given) : TruthRows::ofRule(rule());
}

QString AnnalynWriteModel::outcome() const
{
    const auto *judgement = shownJudgement();
    return judgement ? MarkingWording::outcomeIn(m_camp.facts(), *judgement)
                     : CampWording::verdict(rule(), m_camp.facts());
}

bool AnnalynWriteModel::isMistaken() const
{
    const auto *judgement = shownJudgement();
    return judgement && judgement->gives(m_camp.facts()) != allows(rule(), m_camp.facts());
}

void AnnalynWriteModel::chooseRow(int row)
{
    stage(Facts::fromRow(row));
    Q_EMIT m_owner.announced(m_camp.description() + u'\n' + outcome());
}

void AnnalynWriteModel::switchFact(int index)
{
    chooseRow(m_camp.facts().switched(allFacts.at(static_cast<std::size_t>(index))).row());
}

bool AnnalynWriteModel::hasCase() const
{
    const auto *all = details<Judgements>();
    return all && !std::ranges::all_of(*all, &Judgement::isRight);
}

std::unique_ptr<write::Trial> AnnalynWriteModel::makeTrial(GameModel &game)
{
    return AnnalynTrial::of(game, *judge<task::Judge>(), answer(), rule(), m_camp.facts());
}

/// Annalyn goes once the program has ended with `go` true.
void AnnalynWriteModel::showPlayback()
{
    if (judge<task::ProgramJudge>() == nullptr) {
        return;
    }
    const auto holds = [this](const QString &name) {
        return playback()->number(name).value_or(0) != 0;
    };
    Facts facts;
    for (const Fact fact : allFacts) {
        facts = holds(idText(fact)) ? facts.switched(fact) : facts;
    }
    const auto tried = std::ranges::find(allRules, openTask().action, idText<Rule>);
    if (playback()->hasEnded() && holds("go") && tried != allRules.end()) {
        const bool goesWell = standing() == Standing::Solved || allows(*tried, facts);
        m_camp.show(facts, {*std::ranges::find(allActions, *tried, ruleOf), !goesWell});
    } else {
        m_camp.show(facts);
    }
}

void AnnalynWriteModel::stage(Facts facts)
{
    if (judge<task::ProgramJudge>() != nullptr) {
        showPlayback();
        return;
    }
    const auto *judgement = shownJudgement();
    if (judgement && judgement->gives(facts)) {
        m_camp.showTrying(facts, rule());
    } else {
        m_camp.show(facts);
    }
    Q_EMIT staged();
}

/// The first wrong row, or else the first in which Annalyn can act.
void AnnalynWriteModel::stageVerdict()
{
    if (const auto *all = details<Judgements>()) {
        const auto wrong = std::ranges::find_if_not(*all, &Judgement::isRight);
        m_chosenRule = wrong == all->end() ? m_chosenRule : wrong->rule;
    }
    const auto *judgement = shownJudgement();
    for (int row = 0; judgement && row < rowCount; ++row) {
        const Facts facts = Facts::fromRow(row);
        const bool possible = allows(rule(), facts);
        if (judgement->isRight() ? possible : judgement->gives(facts) != possible) {
            stage(facts);
            return;
        }
    }
}

} // namespace glassbox::annalyn
