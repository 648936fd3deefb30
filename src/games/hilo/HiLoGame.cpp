#include "CodeCommand.h"
#include "Game.h"
#include "HiLoAlgorithm.h"
#include "HiLoCommands.h"
#include "HiLoModel.h"
#include "HiLoTaskJudge.h"

namespace glassbox::hilo {

namespace {

class HiLoGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(HiLoGame)

public:
    [[nodiscard]] QString id() const override { return "hilo"; }
    [[nodiscard]] QString qmlModule() const override { return "Glassbox.HiLo"; }

    [[nodiscard]] task::JudgePointer judgeOf(const task::Task &task) const override
    {
        return HiLoTaskJudge::make(task);
    }

    std::unique_ptr<write::Trial> trialOf(GameModel &host, const task::Judge &judge,
                                          const task::Submission &answer,
                                          bool /*isTest*/) const override
    {
        return HiLoWriteModel::trialOf(host, judge, answer);
    }

    [[nodiscard]] ActivityInfo info() const override
    {
        return {
            .title = tr("Hi-Lo"),
            .idea = tr("Loops and searching"),
            .tagline = tr("Lumi hides a number in her shell. How few guesses do you need?"),
            .credit = tr(
                "The algorithms and the transcript follow an Indonesian worked answer to the exercise of that name."),
            .lightAccent = "#0b6e75",
            .darkAccent = "#6fd8d2"};
    }

    [[nodiscard]] QList<Command> commands() const override
    {
        return HiLoCommands::all() << inside::CodeCommand::make({
                   {"play", HiLoAlgorithm::file(nullptr)},
                   {"auto", HiLoAlgorithm::file(pickAtRandom)},
                   {"halving", HiLoAlgorithm::file(pickByHalving)},
               });
    }

    [[nodiscard]] QList<Option> windowOptions() const override
    {
        return {HiLoCommands::topOption()};
    }

    Result<void> readWindowOptions(const Arguments &arguments) override
    {
        m_hasTop = arguments.has("max");
        return HiLoCommands::readTop(arguments).map([this](Number top) { m_top = top; });
    }

    [[nodiscard]] std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        auto model = std::make_unique<HiLoModel>(context.saves, m_top, context.seed);
        if (m_hasTop && context.view == GameModel::View::Write) {
            model->writeYourOwn()->openFreeRange(); // The other challenges fix their own range.
        }
        return model;
    }

private:
    Number m_top = usualTop;
    bool m_hasTop = false;
};

} // namespace

std::unique_ptr<Game> makeGame()
{
    return std::make_unique<HiLoGame>();
}

} // namespace glassbox::hilo
