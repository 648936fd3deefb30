#include "HiLoWriteModel.h"

#include "GameModel.h"
#include "HiLoTrial.h"
#include "Numbers.h"
#include "ProgramJudge.h"
#include "ReportWording.h"

namespace glassbox::hilo {

namespace {

Goal goalOf(const write::Challenge &challenge)
{
    const auto *judge = dynamic_cast<const HiLoTaskJudge *>(challenge.judge.get());
    return judge ? judge->goal() : Goal();
}

} // namespace

HiLoWriteModel::HiLoWriteModel(GameModel &game, SaveFolder &saves, Number freeTop)
    : WriteModel(game, saves, "hilo-write", write::challengesOf("hilo", HiLoTaskJudge::make))
{
    setFreeTop(int(freeTop));
    showSample();
    connect(this, &WriteModel::verdictChanged, this, &HiLoWriteModel::showSample);
    connect(playback(), &write::Playback::moved, this, &HiLoWriteModel::showPlayback);
    connect(&game, &GameModel::showingChanged, &m_replay, &SampleReplay::pause);
    connect(&game, &GameModel::viewChanged, &m_replay, &SampleReplay::pause);
}

void HiLoWriteModel::setFreeTop(int top)
{
    m_freeTop = top;
    Goal goal = goalOf(challenges().at(freeChallenge()));
    goal.top = top;
    setJudge(freeChallenge(), std::make_shared<const HiLoTaskJudge>(goal));
    Q_EMIT freeTopChanged();
}

int HiLoWriteModel::freeChallenge() const
{
    return int(std::ranges::find_if(challenges(), &Goal::isTopFree, goalOf) - challenges().begin());
}

Bars HiLoWriteModel::histogram() const
{
    Bars bars{{}, QList<QList<double>>(3)};
    if (const auto *report = details<SharedReport>(); report && !(*report)->fault) {
        for (const HistogramBin &bin : histogramOf(**report)) {
            bars.labels << ReportWording::label(bin);
            bars.series[0] << bin.strategy;
            bars.series[1] << bin.halving;
            bars.series[2] << bin.random;
        }
    }
    return bars;
}

// A report does not keep the draws that led a random strategy to its fault.
bool HiLoWriteModel::hasCase() const
{
    const auto *report = details<SharedReport>();
    if (report == nullptr) {
        return WriteModel::hasCase();
    }
    const auto strategy = judge<HiLoTaskJudge>()->read(answer());
    return (*report)->fault && strategy && !strategy->mayDraw();
}

std::unique_ptr<write::Trial> HiLoWriteModel::makeTrial(GameModel &game)
{
    return trialOf(game, *judge<task::Judge>(), answer());
}

std::unique_ptr<write::Trial> HiLoWriteModel::trialOf(GameModel &game, const task::Judge &judge,
                                                      const task::Submission &answer)
{
    if (const auto *terms = dynamic_cast<const HiLoTaskJudge *>(&judge)) {
        return std::make_unique<HiLoTrial>(
            game,
            std::make_unique<StrategyRecording>(terms->read(answer).value(), terms->goal().top));
    }
    const auto &terms = dynamic_cast<const task::ProgramJudge &>(judge);
    return std::make_unique<HiLoTrial>(
        game, std::make_unique<ProgramRecording>(terms.treeOf(answer).value(), terms.rules()));
}

void HiLoWriteModel::showSample()
{
    if (const auto *report = details<SharedReport>()) {
        m_replay.load(*report);
    } else {
        m_replay.clear(goalOf(challenges().at(current())).top);
        showPlayback();
    }
}

// The lessons' programs call their variables secret, guess, low and high.
void HiLoWriteModel::showPlayback()
{
    const auto *terms = judge<task::ProgramJudge>();
    if (terms == nullptr) {
        return;
    }
    const inside::Recording &run = playback()->recording();
    const BoardReader reader(terms->rules());
    Board::Position game = reader.read(run);
    m_spoken.clear();
    if (isExercise()) {
        const auto variable = [&](const char *name, Number otherwise) {
            const Number held = playback()->number(name).value_or(unset);
            return Range{0, usualTop}.contains(held) ? held : otherwise;
        };
        game = {.range = {variable("low", 1), variable("high", usualTop)},
                .guess = variable("guess", unset),
                .secret = variable("secret", unset),
                .turns = {},
                .marked = {}};
        // What was printed last is said, until the next guess is read.
        inside::Position at = run.position();
        while (at > run.first() && run.at(at).console.isEmpty()) {
            --at;
        }
        const QString printed = run.at(at).printed.trimmed();
        game.mood = reader.moodIn(printed).value_or(Board::Mood::Waiting);
        m_spoken = excerpt(printed);
    }
    m_replay.show(game);
    Q_EMIT spokenChanged();
}

} // namespace glassbox::hilo
