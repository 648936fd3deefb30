#pragma once

#include "Arguments.h"
#include "GameModel.h"

#include <functional>
#include <memory>

namespace glassbox {

class Game;
class SaveFolder;

namespace task {
class Judge;
struct Task;
} // namespace task

/// How an activity presents itself, in the current language.
struct ActivityInfo {
    QString title;
    QString idea;    ///< What it teaches, in two or three words.
    QString tagline; ///< One sentence for the home screen.
    QString credit;  ///< Where a game comes from, for About.
    QString lightAccent;
    QString darkAccent;
    bool forTeachers = false; ///< The home screen then keeps it out of a pupil's way.
};

struct ActivityContext {
    SaveFolder &saves;
    std::optional<Seed> seed;                     ///< `--seed`, if it was given.
    GameModel::View view = GameModel::View::Play; ///< The one that a game opens on.

    /// The games' judges, for `task::judgeFor`.
    std::function<std::shared_ptr<const task::Judge>(const task::Task &)> judges = {};

    /// The game with that id, or null.
    std::function<const Game *(const QString &id)> gameNamed = {};
};

/// What the home screen opens: a Game, or a tool. Its model is made, and its QML loaded, only then.
class Activity {
public:
    virtual ~Activity() = default;

    /// Its name on the command line, and of its folders.
    [[nodiscard]] virtual QString id() const = 0;

    /// The URI of the QML module that holds its pages and, if it has them, HowToPlay and
    /// SettingsPanel. Each of those takes the model: a game's as `game`, a tool's as `tool`.
    [[nodiscard]] virtual QString qmlModule() const = 0;

    [[nodiscard]] virtual ActivityInfo info() const = 0;

    /// What it adds to the window's options.
    [[nodiscard]] virtual QList<Option> windowOptions() const { return {}; }

    /// Checks those options, and keeps them for `createModel`. It runs before there is a display.
    virtual Result<void> readWindowOptions(const Arguments & /*arguments*/) { return {}; }

    /// Whether the home screen shows a tool to the pupil of these saves. It asks at each visit.
    [[nodiscard]] virtual bool isOffered(SaveFolder & /*saves*/) const { return true; }

    /// Whether a file that the window is given is for its model's `openFile`.
    [[nodiscard]] virtual bool opensFile(const QString & /*path*/) const { return false; }

    [[nodiscard]] virtual std::unique_ptr<PageModel>
    createModel(const ActivityContext &context) = 0;
};

} // namespace glassbox
