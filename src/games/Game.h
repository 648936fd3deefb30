#pragma once

#include "Activity.h"
#include "Command.h"

namespace glassbox {

namespace task {
struct Submission;
} // namespace task

namespace write {
class Trial;
} // namespace write

/// All that the application knows of a game. Its model is a GameModel, and its pages are PlayPage,
/// InsidePage and WritePage. Each defines, in its own namespace, `std::unique_ptr<Game>
/// makeGame()`.
class Game : public Activity {
public:
    [[nodiscard]] virtual QList<Command> commands() const = 0;

    /// The judge of a task of one of its own kinds. Call it through `task::judgeFor`.
    [[nodiscard]] virtual std::shared_ptr<const task::Judge>
    judgeOf(const task::Task &task) const = 0;

    /// Run mine for a set of work, shown by the game's TrialView. The judge is one from `judgeOf`,
    /// and can read the answer. In a test, nothing may tell whether the answer is right.
    [[nodiscard]] virtual std::unique_ptr<write::Trial> trialOf(GameModel &host,
                                                                const task::Judge &judge,
                                                                const task::Submission &answer,
                                                                bool isTest) const = 0;
};

} // namespace glassbox
