#pragma once

#include "GameList.h"

namespace glassbox {

/// What `--help` prints: for the program, for one game's commands, or for one command.
class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    static QString of(const GameList &games);
    static QString of(const Game &game);
    static QString of(const Game &game, const Command &command);
};

} // namespace glassbox
