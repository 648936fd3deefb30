#pragma once

#include "Bars.h"
#include "HiLoTaskJudge.h"
#include "SampleReplay.h"
#include "WriteModel.h"

namespace glassbox::hilo {

/// Hi-Lo's Write your own: the learner writes the next guess, or a player's whole program.
class HiLoWriteModel : public glassbox::write::WriteModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("HiLoModel has it.")
    Q_PROPERTY(glassbox::hilo::SampleReplay *replay READ replay CONSTANT)
    Q_PROPERTY(bool rangeIsFree READ rangeIsFree NOTIFY challengeChanged)
    Q_PROPERTY(int freeTop READ freeTop WRITE setFreeTop NOTIFY freeTopChanged)
    Q_PROPERTY(glassbox::hilo::Bars histogram READ histogram NOTIFY verdictChanged)
    /// What a small task's program has just printed, for Lumi to say.
    Q_PROPERTY(QString spoken MEMBER m_spoken NOTIFY spokenChanged)

public:
    HiLoWriteModel(GameModel &game, SaveFolder &saves, Number freeTop);

    static std::unique_ptr<write::Trial> trialOf(GameModel &game, const task::Judge &judge,
                                                 const task::Submission &answer);

    SampleReplay *replay() { return &m_replay; }

    /// Whether this challenge lets the learner choose the range.
    [[nodiscard]] bool rangeIsFree() const { return current() == freeChallenge(); }
    [[nodiscard]] int freeTop() const { return m_freeTop; }
    void setFreeTop(int top);
    void openFreeRange() { setCurrent(freeChallenge()); }

    /// The chances of the strategy, of halving and of random picking.
    [[nodiscard]] Bars histogram() const;

    [[nodiscard]] bool hasCase() const override;

Q_SIGNALS:
    void spokenChanged();
    void freeTopChanged();

protected:
    std::unique_ptr<write::Trial> makeTrial(GameModel &game) override;

private:
    [[nodiscard]] int freeChallenge() const;
    void showSample();
    void showPlayback();

    Number m_freeTop = usualTop;
    SampleReplay m_replay{this};
    QString m_spoken;
};

} // namespace glassbox::hilo
