#pragma once

#include "SeededNight.h"

#include <map>

namespace glassbox::annalyn {

/// The numbered nights are seeds too, so any of them can be given to a class. The first teaches
/// every action. The rest go by the tricks that they need, and then by par.
inline constexpr std::array<Seed, 15> storySeeds{180, 105,  29,  104,  70,   437, 6,   32,
                                                 369, 2908, 171, 1167, 1613, 354, 1432};

/// The place of a seed in `storySeeds`.
std::optional<int> storyIndexOf(Seed seed);

/// A night has a record from the first action or hint in it.
struct NightRecord {
    std::optional<int> best; ///< The fewest watches of any win.
    bool badge = false;

    bool operator==(const NightRecord &) const = default;
};

/// The night being played, and how the player did in each night so far.
class QuestProgress {
public:
    using Records = std::map<Seed, NightRecord>;

    explicit QuestProgress(Seed seed = storySeeds.front(), Records records = {});

    /// A try that is under way. Nothing if the rules could not have led to these turns.
    static std::optional<QuestProgress> resumed(Seed seed, const std::vector<Turn> &turns,
                                                bool firstTry, Records records);

    const SeededNight &night() const { return m_night; }
    const Attempt &attempt() const { return m_attempt; }
    const Records &records() const { return m_records; }
    NightRecord recordOf(Seed seed) const;

    /// Whether this is the first try at the night, with no undo and no hint so far.
    bool isFirstTry() const { return m_firstTry; }
    bool earnedBadge() const;

    /// The next numbered night that is not won yet. Nothing once the endless ones have begun.
    std::optional<Seed> nextStorySeed() const;

    void open(Seed seed);
    void take(Action action);
    void undo();
    void takeHint();

private:
    SeededNight m_night;
    Attempt m_attempt;
    Records m_records;
    bool m_firstTry;
};

} // namespace glassbox::annalyn
