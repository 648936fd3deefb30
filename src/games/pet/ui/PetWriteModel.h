#pragma once

#include "PetSave.h"
#include "PetStatus.h"
#include "PetTaskJudge.h"
#include "WriteModel.h"

namespace glassbox::pet {

/// The Write your own view: a caretaker's challenges, and the life that came of the last check.
class PetWriteModel : public glassbox::write::WriteModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("PetModel makes it.")
    Q_PROPERTY(glassbox::pet::PetStatus *pet READ pet CONSTANT)
    Q_PROPERTY(bool hasStory READ hasStory NOTIFY storyChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY storyChanged)
    Q_PROPERTY(double turningPoint READ turningPoint NOTIFY storyChanged)
    Q_PROPERTY(QString replayText READ replayText NOTIFY storyChanged)
    /// How far through its story the pet is shown, from 0 to 1.
    Q_PROPERTY(double storyShown READ storyShown WRITE showStoryTo NOTIFY storyChanged)

public:
    /// A `start` adds a challenge for that pet, and opens it.
    PetWriteModel(GameModel &game, SaveFolder &saves, const std::optional<Stats> &start);

    static std::unique_ptr<write::Trial> trialOf(GameModel &game, const task::Judge &judge,
                                                 const task::Submission &answer, int interval);

    /// The pet as the challenge starts or, after a check, as its life ended.
    [[nodiscard]] PetStatus *pet() { return &m_pet; }
    [[nodiscard]] QString caption() const;

    [[nodiscard]] bool hasStory() const;
    [[nodiscard]] double turningPoint() const;
    [[nodiscard]] QString replayText() const;

    [[nodiscard]] double storyShown() const { return m_storyShown; }
    void showStoryTo(double part);

    /// Opens Look inside at the turning point.
    Q_INVOKABLE void replay();

    /// The time from one update to the next in Run mine.
    void setInterval(int milliseconds) { m_interval = milliseconds; }

Q_SIGNALS:
    void storyChanged();
    void replayWanted(const glassbox::pet::Excerpt &excerpt);

protected:
    std::unique_ptr<write::Trial> makeTrial(GameModel &game) override;

private:
    void showStory();
    void showPlayback();
    [[nodiscard]] Sample shownSample(const Curve &curve) const;

    PetStatus m_pet{this};
    int m_interval = Interval::usual;
    double m_storyShown = 1;
};

} // namespace glassbox::pet
