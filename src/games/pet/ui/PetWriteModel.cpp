#include "PetWriteModel.h"

#include "GameModel.h"
#include "Numbers.h"
#include "PetStory.h"
#include "PetTrial.h"
#include "PetWording.h"
#include "ProgramJudge.h"

namespace glassbox::pet {

namespace {

/// For the pet of `--start`. Its id holds the stats, so each start is solved anew.
task::Task taskStartingFrom(const Stats &start)
{
    QStringList id;
    for (const Stat stat : allStats) {
        id << idText(stat) + u'=' + QString::number(start[stat]);
    }
    return {
        .id = id.join(u','),
        .isBuiltIn = true,
        .title = QT_TRANSLATE_NOOP("Task", "A special pet"),
        .text = QT_TRANSLATE_NOOP(
            "Task",
            "This pet starts with stats that were chosen for it. Make it live for ever, if that can be done."),
        .hints = {
            QT_TRANSLATE_NOOP(
                "Task",
                "The pet needs three things: sleep, meals, and more food when the basket is empty."),
            QT_TRANSLATE_NOOP(
                "Task",
                "The pet earns Money only while Health is ${threshold} or more. Do not spend it all on food first.")}};
}

QList<write::Challenge> petChallenges(const std::optional<Stats> &start)
{
    QList<write::Challenge> all = write::challengesOf("pet", PetTaskJudge::make);
    if (start) {
        all += write::Challenge{taskStartingFrom(*start),
                                std::make_shared<const PetTaskJudge>(Goal{*start})};
    }
    return all;
}

} // namespace

PetWriteModel::PetWriteModel(GameModel &game, SaveFolder &saves, const std::optional<Stats> &start)
    : WriteModel(game, saves, "pet-write", petChallenges(start))
{
    connect(this, &WriteModel::verdictChanged, this, &PetWriteModel::showStory);
    connect(&game, &GameModel::languageChanged, &m_pet, &PetStatus::retranslate);
    connect(playback(), &write::Playback::moved, this, &PetWriteModel::showPlayback);
    showStory();
    if (start) {
        setCurrent(static_cast<int>(titles().size()) - 1);
    }
}

std::unique_ptr<write::Trial> PetWriteModel::makeTrial(GameModel &game)
{
    return trialOf(game, *judge<task::Judge>(), answer(), m_interval);
}

std::unique_ptr<write::Trial> PetWriteModel::trialOf(GameModel &game, const task::Judge &judge,
                                                     const task::Submission &answer, int interval)
{
    const auto *ofCaretaker = dynamic_cast<const PetTaskJudge *>(&judge);
    const auto *ofProgram = dynamic_cast<const task::ProgramJudge *>(&judge);
    auto recording = ofCaretaker
                         ? std::make_unique<PetTrialRecording>(ofCaretaker->read(answer).value())
                         : std::make_unique<PetTrialRecording>(ofProgram->treeOf(answer).value(),
                                                               ofProgram->rules());
    recording->setPlayMilliseconds(interval);
    return std::make_unique<PetTrial>(game, std::move(recording),
                                      ofCaretaker ? ofCaretaker->goal().start : Stats());
}

void PetWriteModel::showStory()
{
    if (const auto *story = details<Story>()) {
        m_pet.show(shownSample(story->curve).stats, story->curve);
    } else if (const auto *terms = judge<PetTaskJudge>()) {
        m_pet.show(terms->goal().start);
    }
    showPlayback();
    Q_EMIT storyChanged();
}

// A line that looks like one of the pet's actions is acted out as that action.
void PetWriteModel::showPlayback()
{
    if (judge<task::ProgramJudge>() == nullptr) {
        return;
    }
    Stats now;
    Stats before;
    for (const Stat stat : allStats) {
        now[stat] = playback()->number(idText(stat)).value_or(now[stat]);
        before[stat] = playback()->number(idText(stat), 1).value_or(now[stat]);
    }
    if (now == m_pet.stats() && m_pet.curve().empty()) {
        return;
    }
    m_pet.show(now);
    const std::array<std::pair<bool, Event>, 5> likenesses{
        {{now.hunger < before.hunger, Event::Feed},
         {now.health > before.health, Event::UsePotion},
         {now.sleep < before.sleep, Event::Nap},
         {now.potions > before.potions, Event::BuyPotion},
         {now.food > before.food, Event::BuyFood}}};
    if (const auto like = std::ranges::find(likenesses, true, &std::pair<bool, Event>::first);
        like != likenesses.end()) {
        Q_EMIT m_pet.happened(idText(like->second));
    }
}

void PetWriteModel::showStoryTo(double part)
{
    m_storyShown = std::clamp(part, 0.0, 1.0);
    showStory();
}

Sample PetWriteModel::shownSample(const Curve &curve) const
{
    return curve[std::size_t(m_storyShown * double(curve.size() - 1))];
}

bool PetWriteModel::hasStory() const
{
    return details<Story>() != nullptr;
}

QString PetWriteModel::caption() const
{
    const auto *story = details<Story>();
    if (!story && isWholeProgram()) {
        return tr("The pet with your program");
    }
    return story ? tr("The pet after update %1")
                       .arg(formatNumber(m_storyShown < 1 ? shownSample(story->curve).update
                                                          : story->fate.updates))
                 : tr("The pet starts like this");
}

double PetWriteModel::turningPoint() const
{
    return hasStory() ? double(details<Story>()->turningPoint) : -1;
}

QString PetWriteModel::replayText() const
{
    if (!hasStory()) {
        return {};
    }
    switch (details<Story>()->fate.kind) {
    case Fate::Kind::Dies: return tr("Look inside where it went wrong");
    case Fate::Kind::Forever: return tr("Look inside where the loop begins");
    case Fate::Kind::Alive: break;
    }
    return tr("Look inside the last update");
}

void PetWriteModel::replay()
{
    if (const auto *story = details<Story>()) {
        Q_EMIT replayWanted(story->excerpt);
    }
}

} // namespace glassbox::pet
