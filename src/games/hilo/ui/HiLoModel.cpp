#include "HiLoModel.h"

namespace glassbox::hilo {

HiLoModel::HiLoModel(SaveFolder &saves, Number top, std::optional<Seed> seed)
    : m_saves(saves)
    , m_seed(seed)
    , m_bests(saves, this)
    , m_youGuess({top, seed.value_or(freshSeed())}, m_bests, this)
    , m_watch({top, seed.value_or(freshSeed())}, m_bests, this)
    , m_computerGuesses(top, this)
{
    connect(&m_youGuess, &YouGuess::announced, this, &GameModel::announced);
    connect(&m_watch, &Watch::announced, this, &GameModel::announced);
    connect(&m_computerGuesses, &ComputerGuesses::announced, this, &GameModel::announced);

    for (Board *board : findChildren<Board *>()) {
        connect(this, &GameModel::languageChanged, board, &Board::changed);
    }
    connect(this, &GameModel::showingChanged, this, &HiLoModel::updateVisibility);
    connect(this, &GameModel::viewChanged, this, &HiLoModel::updateVisibility);
}

void HiLoModel::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode) {
        updateVisibility();
        Q_EMIT modeChanged();
    }
}

void HiLoModel::setTop(int top)
{
    if (top == this->top() || top < smallestTop || top > largestTop) {
        return;
    }
    m_youGuess.setTop(top);
    m_watch.setTop(top);
    m_computerGuesses.setTop(top);
    Q_EMIT topChanged();
}

HiLoInsideModel *HiLoModel::lookInside()
{
    if (!m_inside) {
        m_inside =
            std::make_unique<HiLoInsideModel>(*this, Setup{top(), m_seed.value_or(freshSeed())});
        m_inside->inspector()->editor()->keepIn(m_saves, "hilo");
    }
    return m_inside.get();
}

HiLoWriteModel *HiLoModel::writeYourOwn()
{
    if (!m_write) {
        m_write = std::make_unique<HiLoWriteModel>(*this, m_saves, top());
        connect(m_write.get(), &write::WriteModel::pageChanged, this, &GameModel::pageChanged);
    }
    return m_write.get();
}

QString HiLoModel::pageName()
{
    if (const QString own =
            m_write || view() == View::Write ? writeYourOwn()->pageName() : QString();
        !own.isEmpty()) {
        return own;
    }
    return GameModel::pageName();
}

bool HiLoModel::handleKey(const KeyPress &press)
{
    if (m_write && m_write->isTrying()) {
        return m_write->trial()->handleKey(press);
    }
    if (view() == View::Inside) {
        return lookInside()->handleKey(press);
    }
    if (view() != View::Play || press.control || press.repeated) {
        return false;
    }
    switch (m_mode) {
    case Mode::Guessing: return m_youGuess.handleKey(press);
    case Mode::Watching: return m_watch.handleKey(press);
    case Mode::Answering: break;
    }
    return m_computerGuesses.handleKey(press);
}

void HiLoModel::updateVisibility()
{
    m_watch.setVisible(isShowing() && view() == View::Play && m_mode == Mode::Watching);
}

} // namespace glassbox::hilo
