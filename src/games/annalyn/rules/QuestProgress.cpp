#include "QuestProgress.h"

#include <algorithm>

namespace glassbox::annalyn {

std::optional<int> storyIndexOf(Seed seed)
{
    const auto found = std::ranges::find(storySeeds, seed);
    if (found == storySeeds.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - storySeeds.begin());
}

QuestProgress::QuestProgress(Seed seed, Records records)
    : m_night(drawNight(seed))
    , m_attempt(m_night.night)
    , m_records(std::move(records))
    , m_firstTry(!m_records.contains(seed))
{
}

std::optional<QuestProgress> QuestProgress::resumed(Seed seed, const std::vector<Turn> &turns,
                                                    bool firstTry, Records records)
{
    QuestProgress progress(seed, std::move(records));
    progress.m_firstTry = firstTry;
    Attempt &attempt = progress.m_attempt;
    for (const Turn &turn : turns) {
        if (!attempt.canTake(turn.action) || attempt.works(turn.action) == turn.noise) {
            return std::nullopt;
        }
        attempt = attempt.after(turn.action);
    }
    return progress;
}

NightRecord QuestProgress::recordOf(Seed seed) const
{
    const auto found = m_records.find(seed);
    return found == m_records.end() ? NightRecord() : found->second;
}

bool QuestProgress::earnedBadge() const
{
    return m_firstTry && m_attempt.outcome() == Outcome::Freed
           && m_attempt.watchesUsed() == m_night.solution.par();
}

std::optional<Seed> QuestProgress::nextStorySeed() const
{
    const std::optional<int> index = storyIndexOf(m_night.seed);
    if (!index) {
        return std::nullopt;
    }
    const auto next = std::find_if(storySeeds.begin() + *index + 1, storySeeds.end(),
                                   [this](Seed seed) { return !recordOf(seed).best; });
    return next == storySeeds.end() ? std::nullopt : std::optional(*next);
}

void QuestProgress::open(Seed seed)
{
    *this = QuestProgress(seed, std::move(m_records));
}

void QuestProgress::take(Action action)
{
    m_attempt = m_attempt.after(action);
    NightRecord &record = m_records[m_night.seed];
    if (m_attempt.outcome() == Outcome::Freed) {
        record.best = std::min(record.best.value_or(watchCount), m_attempt.watchesUsed());
        record.badge = record.badge || earnedBadge();
    }
}

void QuestProgress::undo()
{
    if (m_attempt.watchesUsed() > 0) {
        m_attempt = m_attempt.undone();
        m_firstTry = false;
    }
}

void QuestProgress::takeHint()
{
    m_records.try_emplace(m_night.seed);
    m_firstTry = false;
}

} // namespace glassbox::annalyn
