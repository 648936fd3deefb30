#pragma once

#include "Exporter.h"
#include "GameModel.h"
#include "ListingModel.h"
#include "Narrator.h"
#include "TraceModel.h"

namespace glassbox::inside {

/// A game's Look inside view, without its scene. InsideFrame.qml draws it.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each game's model makes its own")

    Q_PROPERTY(glassbox::inside::Player *player READ player CONSTANT)
    Q_PROPERTY(glassbox::inside::ListingModel *listing READ listing CONSTANT)
    Q_PROPERTY(glassbox::inside::TraceModel *table READ table CONSTANT)
    Q_PROPERTY(glassbox::inside::Narrator *narrator READ narrator CONSTANT)
    Q_PROPERTY(glassbox::inside::Exporter *exporter READ exporter CONSTANT)
    /// A Notation: 0 for pseudocode, 1 for Python, 2 for C.
    Q_PROPERTY(int notation READ notation WRITE setNotation NOTIFY notationChanged)

public:
    /// Follows the game's view, showing and language, and announces through it.
    explicit Inspector(GameModel &game);

    /// Call it before the page is shown, and again to change to another algorithm.
    void show(Recording &recording);

    /// For the game's own handleKey to call while its view is Inside.
    bool handleKey(const KeyPress &press);

    Player *player() { return &m_player; }
    ListingModel *listing() { return &m_listing; }
    TraceModel *table() { return &m_table; }
    Narrator *narrator() { return &m_narrator; }
    Exporter *exporter() { return &m_exporter; }

    int notation() const { return static_cast<int>(m_notation); }
    void setNotation(int notation);

    /// While this is true, a game's own panels must hide whatever the lines have yet to work out.
    bool predicting() const { return m_player.predicting(); }

    Q_INVOKABLE void answerTruth(bool truth) { m_player.answer(truth); }
    Q_INVOKABLE void answerNumber(double number) { m_player.answer(std::int64_t(number)); }
    Q_INVOKABLE void reveal() { m_player.answer({}); }

Q_SIGNALS:
    /// The algorithm's state() may be another, or the language is: time to draw the scene again.
    void moved();
    void notationChanged();

private:
    void followGame();
    void reprint();
    void refresh();
    void announce(const QString &sentence);

    GameModel &m_game;
    Notation m_notation = Notation::Pseudocode;
    Printout m_printout;
    Player m_player;
    ListingModel m_listing{m_player, m_printout};
    TraceModel m_table{m_player, m_printout};
    Narrator m_narrator{m_player, m_printout};
    Exporter m_exporter{m_player, m_printout};
};

} // namespace glassbox::inside
