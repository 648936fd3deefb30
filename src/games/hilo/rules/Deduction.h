#pragma once

#include "NumberRange.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace glassbox::hilo {

/// The answers that leave no number between them, as places in the list of turns.
/// One is missing when the other runs off an end of the range, as "1 is too high" does.
struct Clash {
    std::optional<std::size_t> tooLow;
    std::optional<std::size_t> tooHigh;

    bool operator==(const Clash &) const = default;
};

/// Computer guesses: a person keeps the secret, so all that is known of it is their answers.
class Deduction {
public:
    explicit Deduction(Number top = usualTop);

    Number top() const { return m_top; }
    const std::vector<Turn> &turns() const { return m_turns; }
    Range range() const;
    bool isFound() const;
    std::optional<Clash> clash() const;

    /// What the computer asks now: nothing once it has won, or while answers clash.
    std::optional<Number> guess() const;

    void answer(Reply reply);

    /// Forgets one answer and keeps all the others.
    void takeBack(std::size_t turn);

private:
    Number m_top;
    std::vector<Turn> m_turns;
};

} // namespace glassbox::hilo
