#include "AnnalynCommands.h"
#include "AnnalynModel.h"
#include "AnnalynTaskJudge.h"
#include "AnnalynTrial.h"
#include "Game.h"

namespace glassbox::annalyn {

class AnnalynGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(AnnalynGame)

public:
    QString id() const override { return "annalyn"; }
    QString qmlModule() const override { return "Glassbox.Annalyn"; }
    QList<Command> commands() const override { return AnnalynCommands::all(); }

    task::JudgePointer judgeOf(const task::Task &task) const override
    {
        return AnnalynTaskJudge::make(task);
    }

    std::unique_ptr<write::Trial> trialOf(GameModel &host, const task::Judge &judge,
                                          const task::Submission &answer,
                                          bool isTest) const override
    {
        auto trial = AnnalynTrial::of(host, judge, answer, Rule::FastAttack, {});
        trial->setJudging(!isTest);
        return trial;
    }

    ActivityInfo info() const override
    {
        return {
            .title = tr("Annalyn's Infiltration"),
            //: What the game teaches: the three words of logic.
            .idea = tr("And, or, not"),
            .tagline = tr("See who is awake, pick your moment and free your friend."),
            .credit = tr(
                "The story and its four rules come from Exercism's exercise of that name (MIT licence)."),
            .lightAccent = "#5b3fb5",
            .darkAccent = "#bba8ff"};
    }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        return std::make_unique<AnnalynModel>(context.saves, context.seed);
    }
};

std::unique_ptr<Game> makeGame()
{
    return std::make_unique<AnnalynGame>();
}

} // namespace glassbox::annalyn
