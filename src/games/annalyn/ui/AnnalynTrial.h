#pragma once

#include "AnnalynJudge.h"
#include "AnnalynTrialRecording.h"
#include "CampModel.h"
#include "Trial.h"
#include "TruthRows.h"

namespace glassbox::annalyn {

/// The learner's rules in the camp: Annalyn does what they say.
class AnnalynTrial : public glassbox::write::Trial {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("AnnalynWriteModel makes it.")
    Q_PROPERTY(glassbox::annalyn::CampModel *camp READ camp CONSTANT)
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY changed)
    Q_PROPERTY(QList<glassbox::annalyn::TruthRow> rows READ rows NOTIFY changed)
    Q_PROPERTY(bool showsAnswers READ showsAnswers NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool mistaken READ isMistaken NOTIFY changed)

public:
    AnnalynTrial(GameModel &game, AnnalynTrialRecording::Functions functions, Rule rule,
                 Facts facts);

    /// `rule` is the one to begin with, if the answer has all four.
    static std::unique_ptr<AnnalynTrial> of(GameModel &game, const task::Judge &judge,
                                            const task::Submission &answer, Rule rule, Facts facts);

    /// If not, it says what the answer gives, but Annalyn stays where she is.
    void setJudging(bool judges) { m_judges = judges; }

    CampModel *camp() { return &m_camp; }

    /// A place in the camp's `actions`. A rule that the learner has not written is passed over.
    [[nodiscard]] int rule() const { return int(m_rule); }
    void setRule(int index);

    /// Whether the rows have a column for the learner's answers.
    [[nodiscard]] bool showsAnswers() const { return m_column && !m_isPredicting; }
    [[nodiscard]] QList<TruthRow> rows() const;

    /// What comes of the answer in this camp, once the lit line has given it.
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] bool isMistaken() const;

    Q_INVOKABLE void chooseRow(int row) { recording().tryOn(Facts::fromRow(row)); }
    Q_INVOKABLE void switchFact(int index);

    bool handleKey(const KeyPress &press) override;

Q_SIGNALS:
    void changed();

protected:
    void startAfresh() override;
    inside::Position startCase(const task::Verdict &verdict) override;
    void redraw() override;

private:
    [[nodiscard]] AnnalynTrialRecording &recording() const
    {
        return recordingAs<AnnalynTrialRecording>();
    }

    Rule m_rule;
    Facts m_start;
    std::optional<Column> m_column; ///< Nothing if the rule fails on some row.
    bool m_isPredicting = false;
    bool m_judges = true;
    CampModel m_camp{this};
};

} // namespace glassbox::annalyn
