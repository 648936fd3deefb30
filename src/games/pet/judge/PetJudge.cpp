#include "PetJudge.h"

#include "CaredPet.h"

#include <bit>

namespace glassbox::pet {

namespace {

/// The stats after a few evenly spaced updates, in a hash table of fixed size. A life that has
/// begun to go round comes back to the first landmark on the loop exactly one period later.
class Landmarks {
public:
    static constexpr std::int64_t most = 250;

    /// The update that had these stats, or 0.
    std::int64_t find(const Stats &stats) const { return m_marks[m_slots[slotOf(stats)]].update; }

    void add(const Stats &stats, std::int64_t update)
    {
        m_slots[slotOf(stats)] = static_cast<std::uint8_t>(m_marks.size());
        m_marks.push_back({stats, update});
    }

private:
    // A slot is one byte and nearly all are empty, so a search stays in the processor's cache and
    // ends at its first slot.
    static constexpr unsigned slotBits = 14;
    static_assert(most + 2 <= UINT8_MAX);

    struct Mark {
        Stats stats;
        std::int64_t update = 0;
    };

    std::size_t slotOf(const Stats &stats) const
    {
        constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
        std::uint64_t hash = 0;
        for (const std::int64_t value :
             {stats.health, stats.hunger, stats.sleep, stats.food, stats.potions, stats.money}) {
            hash = std::rotl(hash, 11) ^ static_cast<std::uint64_t>(value);
        }
        std::size_t slot = (hash * goldenRatio) >> (64 - slotBits);
        while (m_slots[slot] != 0 && m_marks[m_slots[slot]].stats != stats) {
            slot = (slot + 1) % (1U << slotBits);
        }
        return slot;
    }

    std::vector<Mark> m_marks = std::vector<Mark>(1); ///< The first stands for an empty slot.
    std::vector<std::uint8_t> m_slots = std::vector<std::uint8_t>(1U << slotBits);
};

bool isCancelled(const KeepGoing &keepGoing, std::int64_t update, std::int64_t limit)
{
    constexpr std::int64_t updatesPerReport = 256;
    return update % updatesPerReport == 0 && keepGoing
           && !keepGoing(std::min(1.0, double(update) / double(limit)));
}

/// Runs two pets a period apart until they meet. These updates have all run before, without error.
std::int64_t firstRepeat(CaredPet ahead, std::int64_t period,
                         const std::function<bool()> &cancelled)
{
    CaredPet behind = ahead;
    do {
        std::ignore = ahead.advance();
        if (ahead.age() > period) {
            std::ignore = behind.advance();
        }
    } while ((behind.age() == 0 || ahead.stats() != behind.stats()) && !cancelled());
    return ahead.age();
}

} // namespace

KeepGoing partOf(const KeepGoing &whole, double from, double to)
{
    return [=](double done) { return !whole || whole(from + done * (to - from)); };
}

language::Checked<Fate> judgeCaretaker(const language::Answer &caretaker, const Stats &start,
                                       const KeepGoing &keepGoing, std::int64_t limit)
{
    const Fate unproved{Fate::Kind::Alive, limit};
    const std::int64_t spacing = limit / Landmarks::most + 1;
    Landmarks landmarks;
    std::int64_t nextLandmark = 1;

    // A repeat just inside the limit is noticed up to one spacing late, so the pet runs on that
    // far. A death or an error out there is past the limit, and does not count.
    CaredPet pet(caretaker, start);
    while (pet.age() < limit + spacing && !isCancelled(keepGoing, pet.age(), limit)) {
        const auto ran = pet.advance();
        if (!ran || !pet.stats().alive()) {
            if (pet.age() > limit) {
                break;
            }
            return ran.map([&](language::Value) { return Fate{Fate::Kind::Dies, pet.age()}; });
        }

        if (const std::int64_t earlier = landmarks.find(pet.stats())) {
            const std::int64_t period = pet.age() - earlier;
            std::int64_t replayed = 0;
            const std::int64_t repeat = firstRepeat(CaredPet(caretaker, start), period, [&] {
                return isCancelled(keepGoing, ++replayed, limit);
            });
            return repeat <= limit ? Fate{Fate::Kind::Forever, repeat, period} : unproved;
        }
        if (pet.age() == nextLandmark) {
            landmarks.add(pet.stats(), pet.age());
            nextLandmark += spacing;
        }
    }
    return unproved;
}

} // namespace glassbox::pet
