#include "CodeCommand.h"
#include "Game.h"
#include "PetAlgorithm.h"
#include "PetCommands.h"
#include "PetModel.h"
#include "PetOptions.h"
#include "PetTaskJudge.h"
#include "PetWording.h"

#include <cstdio>

namespace glassbox::pet {

namespace {

/// What the source's program does: print every change, and exit when the pet dies.
void followOnStandardOutput(PetModel &model)
{
    const auto print = [&model] {
        QTextStream(stdout) << PetWording::lines(model.life().stats()).join(u'\n') << Qt::endl;
        if (!model.life().stats().alive()) {
            QCoreApplication::exit(0);
        }
    };
    QObject::connect(&model, &PetModel::statsChanged, &model, print);
    print();
}

} // namespace

class PetGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(PetGame)

public:
    QString id() const override { return "pet"; }
    QString qmlModule() const override { return "Glassbox.Pet"; }

    task::JudgePointer judgeOf(const task::Task &task) const override
    {
        return PetTaskJudge::make(task);
    }

    std::unique_ptr<write::Trial> trialOf(GameModel &host, const task::Judge &judge,
                                          const task::Submission &answer,
                                          bool /*isTest*/) const override
    {
        return PetWriteModel::trialOf(host, judge, answer, Interval::usual);
    }

    ActivityInfo info() const override
    {
        return {.title = tr("Virtual Pet"),
                .idea = tr("Variables and events"),
                .tagline = tr("Six numbers and five keys keep a small creature alive."),
                .credit = tr("The pet's rules come from a code-golf challenge for a virtual pet."),
                .lightAccent = "#b5392a",
                .darkAccent = "#ffa08c"};
    }

    QList<Command> commands() const override
    {
        return PetCommands::all() << inside::CodeCommand::make({{"rules", PetAlgorithm::file()}});
    }

    QList<Option> windowOptions() const override
    {
        return {
            PetOptions::startOption(),
            {"interval", "MS", tr("Milliseconds between the pet's updates, from 500 to 1000.")},
            {"classic",
             {},
             tr("The original pet: no save and no pause. It prints its stats, and exits when it dies.")}};
    }

    Result<void> readWindowOptions(const Arguments &arguments) override
    {
        const Result<Stats> start = PetOptions::start(arguments);
        const Result<qint64> interval =
            arguments.number("interval", Interval::shortest, Interval::longest, Interval::usual);
        if (!start || !interval) {
            return refuse(start ? interval.error() : start.error());
        }
        if (arguments.has("start")) {
            m_launch.start = *start;
        }
        if (arguments.has("interval")) {
            m_launch.interval = static_cast<int>(*interval);
        }
        m_launch.classic = arguments.has("classic");
        return {};
    }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        auto model = std::make_unique<PetModel>(context.saves, m_launch);
        if (m_launch.classic) {
            followOnStandardOutput(*model);
        }
        return model;
    }

private:
    PetLaunch m_launch;
};

std::unique_ptr<Game> makeGame()
{
    return std::make_unique<PetGame>();
}

} // namespace glassbox::pet
