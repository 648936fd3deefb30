#include "Deduction.h"

namespace glassbox::hilo {

Deduction::Deduction(Number top)
    : m_top(top)
{
}

Range Deduction::range() const
{
    Range left{1, m_top};
    for (const Turn &turn : m_turns) {
        left = left.after(turn);
    }
    return left;
}

bool Deduction::isFound() const
{
    return !m_turns.empty() && m_turns.back().reply == Reply::Win;
}

// Each guess lies within what was left, so the latest answer of each kind is the tightest.
std::optional<Clash> Deduction::clash() const
{
    if (!range().isEmpty()) {
        return std::nullopt;
    }
    Clash found;
    for (std::size_t place = 0; place < m_turns.size(); ++place) {
        (m_turns[place].reply == Reply::TooLow ? found.tooLow : found.tooHigh) = place;
    }
    return found;
}

std::optional<Number> Deduction::guess() const
{
    const Range left = range();
    if (isFound() || left.isEmpty()) {
        return std::nullopt;
    }
    return left.middle();
}

void Deduction::answer(Reply reply)
{
    if (const auto asked = guess()) {
        m_turns.push_back({*asked, reply});
    }
}

void Deduction::takeBack(std::size_t turn)
{
    if (turn < m_turns.size()) {
        m_turns.erase(m_turns.begin() + static_cast<std::ptrdiff_t>(turn));
    }
}

} // namespace glassbox::hilo
