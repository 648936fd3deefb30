#pragma once

#include "GameList.h"

namespace glassbox {

/// What `--help` prints: for the program, for one game's commands, or for one command.
class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    static QString of(const GameList &games);
    static QString of(const QString &group, const QList<Command> &commands);

    /// `group` is the game whose command it is, if any.
    static QString of(const QString &group, const Command &command);
};

} // namespace glassbox
