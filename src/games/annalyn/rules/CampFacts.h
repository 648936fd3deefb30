#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace glassbox::annalyn {

enum class Fact { Knight, Archer, Prisoner, Dog };

inline constexpr std::array allFacts{Fact::Knight, Fact::Archer, Fact::Prisoner, Fact::Dog};
inline constexpr int rowCount = 16;

/// The name of a fact in tables, JSON and listings.
constexpr std::string_view idOf(Fact fact)
{
    constexpr std::array<std::string_view, 4> ids{"knight", "archer", "prisoner", "dog"};
    return ids.at(static_cast<std::size_t>(fact));
}

/// Who is awake, and whether the dog is with Annalyn.
struct Facts {
    bool knight = false;
    bool archer = false;
    bool prisoner = false;
    bool dog = false;

    /// The rows of the truth table count up in binary, with the knight as the highest digit.
    static constexpr Facts fromRow(int row)
    {
        return {(row & 8) != 0, (row & 4) != 0, (row & 2) != 0, (row & 1) != 0};
    }

    constexpr int row() const
    {
        return (knight ? 8 : 0) + (archer ? 4 : 0) + (prisoner ? 2 : 0) + (dog ? 1 : 0);
    }

    constexpr bool operator[](Fact fact) const { return (row() & digitOf(fact)) != 0; }
    constexpr Facts switched(Fact fact) const { return fromRow(row() ^ digitOf(fact)); }

    bool operator==(const Facts &) const = default;

private:
    static constexpr int digitOf(Fact fact) { return 8 >> static_cast<int>(fact); }
};

} // namespace glassbox::annalyn
