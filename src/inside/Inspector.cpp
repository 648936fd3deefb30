#include "Inspector.h"

namespace glassbox::inside {

Inspector::Inspector(GameModel &game)
    : m_game(game)
{
    connect(&game, &GameModel::viewChanged, this, &Inspector::followGame);
    connect(&game, &GameModel::showingChanged, this, &Inspector::followGame);
    connect(&game, &GameModel::languageChanged, this, [this] {
        m_exporter.dismiss();
        reprint();
        Q_EMIT moved();
    });
    connect(&m_player, &Player::began, this, &Inspector::reprint);
    connect(&m_player, &Player::moved, this, &Inspector::refresh);
    connect(&m_player, &Player::rested, this, [this] { announce(m_narrator.spoken()); });
    connect(&m_exporter, &Exporter::messageChanged, this,
            [this] { announce(m_exporter.message()); });
    followGame();
}

void Inspector::show(Recording &recording)
{
    m_player.setRecording(&recording);
}

bool Inspector::handleKey(const KeyPress &press)
{
    if (press.control) {
        return false;
    }
    // The function keys are for when a text field has the others.
    switch (press.key) {
    case Qt::Key_Space:
    case Qt::Key_F5:
        if (!press.repeated) {
            m_player.toggleRunning();
        }
        break;
    case Qt::Key_Right:
    case Qt::Key_F8: press.shift ? m_player.eventForward() : m_player.lineForward(); break;
    case Qt::Key_Left:
    case Qt::Key_F7: press.shift ? m_player.eventBack() : m_player.lineBack(); break;
    case Qt::Key_Home: m_player.seek(m_player.first()); break;
    case Qt::Key_End: m_player.seek(m_player.last()); break;
    case Qt::Key_Plus: m_player.setSpeed(m_player.speed() + 1); break;
    case Qt::Key_Minus: m_player.setSpeed(m_player.speed() - 1); break;
    case Qt::Key_F9: m_listing.toggleBreakpoint(m_listing.focusIndex()); break;
    default: return false;
    }
    return true;
}

void Inspector::setNotation(int notation)
{
    if (notation >= 0 && notation < std::ssize(notations) && notation != this->notation()) {
        m_notation = static_cast<Notation>(notation);
        Q_EMIT notationChanged();
        reprint();
    }
}

void Inspector::followGame()
{
    const bool open = m_game.view() == GameModel::View::Inside;
    m_player.setShowing(open && m_game.isShowing());
    if (!open) {
        m_player.pause();
    }
}

void Inspector::reprint()
{
    if (const Recording *recording = m_player.recording()) {
        m_printout = Printout(recording->listing(), m_notation);
        m_narrator.refresh();
        m_listing.reload();
        m_table.reload();
    }
}

void Inspector::refresh()
{
    if (m_player.recording()) {
        m_exporter.dismiss();
        m_narrator.refresh();
        m_listing.relight();
        m_table.follow();
        Q_EMIT moved();
    }
}

void Inspector::announce(const QString &sentence)
{
    if (m_player.showing() && !sentence.isEmpty()) {
        Q_EMIT m_game.announced(sentence);
    }
}

} // namespace glassbox::inside
