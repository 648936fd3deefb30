#include "PetTaskJudge.h"

#include "CaredPet.h"
#include "Numbers.h"
#include "PetStory.h"
#include "PetVocabulary.h"
#include "PetWording.h"

namespace glassbox::pet {

namespace {

constexpr std::size_t mostReplayedEvents = 2000;

template <class Things>
QStringList idsOf(const Things &things)
{
    QStringList ids;
    for (const auto thing : things) {
        ids << idText(thing);
    }
    return ids;
}

QJsonObject jsonOf(const Goal &goal, const Fate &fate)
{
    constexpr std::array fates{"dies", "forever", "alive"};
    const QString fateId = fates.at(std::size_t(fate.kind));
    QJsonObject start;
    for (const Stat stat : allStats) {
        start[idText(stat)] = qint64(goal.start[stat]);
    }
    QJsonObject json =
        goal.isMetBy(fate)
            ? task::verdictJson("right", 1)
            : task::wrongJson(1, start, goal.needsProof ? "forever" : "alive", fateId);
    json["updates"] = qint64(fate.updates);
    return json;
}

task::WrongRun::Variables variablesOf(const Stats &stats)
{
    task::WrongRun::Variables variables(allStats.size());
    std::ranges::transform(allStats, variables.begin(), [&](Stat stat) { return stats[stat]; });
    return variables;
}

void actOn(int action, task::WrongRun::Variables &variables)
{
    Stats stats;
    for (const Stat stat : allStats) {
        stats[stat] = variables.at(std::size_t(stat));
    }
    apply(stats, allActions.at(std::size_t(action)));
    variables = variablesOf(stats);
}

} // namespace

Stats statsGivenIn(const task::Case &given, const task::CaseRules &rules)
{
    Stats stats;
    for (const Stat stat : allStats) {
        const auto found = std::ranges::find(rules.given, idText(stat), &task::Given::name);
        if (found != rules.given.end()) {
            stats[stat] =
                std::get<std::int64_t>(given.given.at(std::size_t(found - rules.given.begin())));
        }
    }
    return stats;
}

task::JudgePointer PetTaskJudge::make(const task::Task &task)
{
    task.fields.choice("kind", {"program", "caretaker"});
    const task::TaskTable fields = task.fields.table("goal");
    fields.allowOnly({"start", "forbidden", "for-ever"});
    Goal goal{.needsProof = fields.flag("for-ever", true)};
    if (fields.has("forbidden")) {
        goal.forbidden = allActions.at(std::size_t(fields.choice("forbidden", idsOf(allActions))));
    }
    const task::TaskTable start = fields.table("start");
    start.allowOnly(idsOf(allStats));
    for (const Stat stat : allStats) {
        goal.start[stat] = start.optionalNumber(idText(stat), smallestStart(stat), largestStart)
                               .value_or(goal.start[stat]);
    }
    return std::make_shared<const PetTaskJudge>(goal);
}

answers::Vocabulary PetTaskJudge::vocabulary() const
{
    return caretakerVocabulary();
}

QStringList PetTaskJudge::names() const
{
    return namesInCode();
}

QStringList PetTaskJudge::namesInCode()
{
    //: Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.
    return tr("health hunger sleep food potions money feed nap use_potion buy_potion buy_food")
        .split(u' ');
}

task::Outcome PetTaskJudge::check(const task::Submission &answer, const Progress &progress) const
{
    return read(answer).and_then(
        [&](const answers::Answer &caretaker) { return judge(caretaker, progress); });
}

task::Outcome PetTaskJudge::checkToShow(const task::Submission &answer,
                                        const Progress &progress) const
{
    constexpr double judging = 0.4;
    task::Outcome verdict = check(answer, progress.part(0, judging));
    if (const Fate *fate = verdict ? std::any_cast<Fate>(&verdict->details) : nullptr) {
        Story story = retell(*read(answer), m_goal.start, *fate, mostReplayedEvents,
                             progress.part(judging, 1));
        if (const Stats last = story.curve.back().stats; !last.alive()) {
            verdict->summary = [found = *fate, last, starvingFor = story.starvingFor]() -> QString {
                return PetWording::verdict(found) + u' ' + PetWording::ending(last, starvingFor);
            };
        }
        verdict->details = std::move(story);
    }
    return verdict;
}

/// From shortly before the last fall of Health. A caretaker that remembers needs its whole life.
std::optional<task::WrongRun> PetTaskJudge::wrongRunOf(const task::Submission &answer,
                                                       const task::Verdict &verdict) const
{
    constexpr std::int64_t leadUp = 10;
    constexpr std::size_t mostCalls = 500;
    const auto *fate = std::any_cast<Fate>(&verdict.details);
    if (fate == nullptr || fate->kind != Fate::Kind::Dies) {
        return std::nullopt;
    }
    task::WrongRun run{.answer = read(answer).value(), .act = actOn};
    const std::int64_t turningPoint =
        retell(run.answer, m_goal.start, *fate, mostReplayedEvents).turningPoint;

    CaredPet probe(run.answer, m_goal.start);
    std::ignore = probe.advance();
    const std::int64_t first =
        probe.memory().empty() ? std::max<std::int64_t>(1, turningPoint - leadUp) : 1;
    for (CaredPet pet(run.answer, m_goal.start);
         pet.age() < fate->updates && run.calls.size() < mostCalls; std::ignore = pet.advance()) {
        Stats updated = pet.stats();
        apply(updated, Event::Update);
        if (updated.alive() && pet.age() + 1 >= first) {
            run.calls.push_back(variablesOf(updated));
        }
    }
    // The call that let the fall begin is the one before it.
    const auto beforeFall = std::size_t(std::max<std::int64_t>(0, turningPoint - 1 - first));
    run.shownCall = beforeFall < run.calls.size() ? beforeFall : 0;
    run.nameOf = [first](std::size_t call) {
        return tr("Update %1").arg(formatNumber(first + std::int64_t(call)));
    };
    return run.calls.empty() ? std::nullopt : std::optional(std::move(run));
}

task::Outcome PetTaskJudge::judge(const answers::Answer &caretaker, const Progress &progress) const
{
    for (const int action : caretaker.actions()) {
        if (const Event event = allActions.at(std::size_t(action)); event == m_goal.forbidden) {
            const auto summary = [action] {
                return tr("This challenge does not allow this action: %1.")
                    .arg(namesInCode().value(std::ssize(allStats) + action));
            };
            return task::Verdict{false, summary,
                                 task::wrongJson(0, {}, "no " + idText(event), idText(event))};
        }
    }
    return judgeCaretaker(caretaker, m_goal.start, progress).map([this](const Fate &fate) {
        return task::Verdict{m_goal.isMetBy(fate), [fate] { return PetWording::verdict(fate); },
                             jsonOf(m_goal, fate), fate,
                             !m_goal.isMetBy(fate) && fate.kind == Fate::Kind::Alive};
    });
}

} // namespace glassbox::pet
