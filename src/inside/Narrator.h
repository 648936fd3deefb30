#pragma once

#include "Player.h"
#include "Printout.h"

#include <QVariantList>

namespace glassbox::inside {

/// Puts the present position into words: what just happened, or what Predict mode asks.
class Narrator : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(InsideNarrator)
    QML_UNCREATABLE("An Inspector has one")

    Q_PROPERTY(QString place READ place NOTIFY changed)
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QStringList working READ working NOTIFY changed)
    Q_PROPERTY(int truth READ truth NOTIFY changed)
    Q_PROPERTY(QVariantList variables READ variables NOTIFY changed)
    Q_PROPERTY(QString historyStart READ historyStart NOTIFY changed)
    Q_PROPERTY(QStringList truthNames READ truthNames NOTIFY changed)

    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(bool asksTruth READ asksTruth NOTIFY changed)
    Q_PROPERTY(double askedValue READ askedValue NOTIFY changed)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
    Q_PROPERTY(bool answeredRight READ answeredRight NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)

public:
    Narrator(const Player &player, const Printout &printout);

    /// Such as "Update 80 · line 4".
    QString place() const;
    QString sentence() const;
    /// What the user can do, at the start and wherever no line can follow.
    QString prompt() const;

    /// The lit line's test in stages: `Hunger ≥ 80`, `83 ≥ 80`, `true`. Empty if it has none.
    QStringList working() const;
    /// What that test gave: 1, 0, or -1 for no test.
    int truth() const;

    /// For each: `name`, `value`, `before`, and whether the lit line `changed` it.
    QVariantList variables() const;
    /// Empty while no event has been forgotten.
    QString historyStart() const;
    QStringList truthNames() const;

    QString question() const;
    bool asksTruth() const;
    /// The value that the variable asked about has now, before its line runs.
    double askedValue() const;
    QString feedback() const;
    bool answeredRight() const { return m_player.quiz().verdict() == Quiz::Verdict::Right; }
    QString score() const;

    /// All of it, for a screen reader.
    QString spoken() const;

    void refresh();

Q_SIGNALS:
    void changed();

private:
    bool asking() const { return m_player.quiz().question().has_value(); }
    QString numberOf(LineId line) const;

    const Player &m_player;
    const Printout &m_printout;
    Moment m_now;
};

} // namespace glassbox::inside
