#pragma once

#include "Game.h"

#include <vector>

namespace glassbox {

using GameList = std::vector<std::unique_ptr<Game>>;

/// The games that GLASSBOX_GAMES names in the top CMakeLists.txt.
GameList makeGames();

inline QStringList idsOf(const GameList &games)
{
    QStringList ids;
    for (const auto &game : games) {
        ids << game->id();
    }
    return ids;
}

} // namespace glassbox
