#pragma once

#include "GameList.h"
#include "ToolList.h"

namespace glassbox {

struct Language;

/// What the command line asks of the window.
struct Launch {
    GameList games = makeGames();
    ToolList tools = makeTools();
    int activity = -1; ///< Its place in `activities`; -1 for the home screen.
    GameModel::View view = GameModel::View::Play;
    QString task; ///< Of that activity, which is then a game.
    QString file; ///< To open, as a whole path.
    const Language *language = nullptr;
    std::optional<Seed> seed;
    QString dataDir; ///< Empty for `usualSaveFolder`.
    QString pupil;   ///< A name, as it was typed.
    bool projector = false;
    bool hasGeometry = false; ///< Qt's `-geometry`, which a maximized window would ignore.

    /// The games, then the tools.
    [[nodiscard]] QList<Activity *> activities() const;

    [[nodiscard]] QList<Option> options() const;
    static Result<Launch> read(const QStringList &words);

    Q_DECLARE_TR_FUNCTIONS(Launch)
};

/// Whether a word names a file to open. No command has a dot or a slash in its name.
bool looksLikePath(const QString &word);

/// `--lang`, which the window and every command take.
Option languageOption();

/// Null if `--lang` was not given.
Result<const Language *> requestedLanguage(const Arguments &arguments);

} // namespace glassbox
