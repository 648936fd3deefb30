#include "Player.h"

#include <cmath>

namespace glassbox::inside {

namespace {

struct Speed {
    int milliseconds;
    int lines;
};

// The fast ones run several lines a tick: painting more often than this shows nothing more.
constexpr std::array<Speed, 6> speeds{
    {{2000, 1}, {1000, 1}, {500, 1}, {200, 1}, {50, 1}, {50, 10}}};

} // namespace

Player::Player(QObject *parent)
    : QObject(parent)
{
    m_timer.setInterval(speeds[m_speed].milliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
}

void Player::setRecording(Recording *recording)
{
    if (m_recording) {
        m_recording->disconnect(this);
    }
    m_recording = recording;
    m_breakpoints.clear();
    connect(recording, &Recording::restarted, this, &Player::begin);
    connect(recording, &Recording::acted, this, &Player::follow);
    begin();
}

void Player::setShowing(bool showing)
{
    m_showing = showing;
    publish(m_mode);
}

void Player::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, fastest());
    m_timer.setInterval(speeds[m_speed].milliseconds);
    Q_EMIT changed();
}

double Player::linesPerSecond() const
{
    return 1000.0 * speeds[m_speed].lines / speeds[m_speed].milliseconds;
}

int Player::fastest()
{
    return speeds.size() - 1;
}

Position Player::last() const
{
    if (!m_recording) {
        return 0;
    }
    return m_predicting ? std::max(m_seen, position()) : m_recording->last();
}

bool Player::canGoForward() const
{
    return m_recording && (position() < m_recording->last() || m_recording->canExtend());
}

void Player::toggleBreakpoint(LineId line)
{
    if (line != noLine && !m_breakpoints.remove(line.value)) {
        m_breakpoints.insert(line.value);
    }
    Q_EMIT changed();
}

void Player::setPredicting(bool predicting)
{
    if (predicting != m_predicting) {
        m_predicting = predicting;
        m_quiz = {};
        m_seen = position();
        jump(position());
    }
}

void Player::answer(const Value &given)
{
    if (m_quiz.question()) {
        m_quiz.answer(given);
        m_recording->setPosition(position() + 1);
        m_seen = std::max(m_seen, position());
        rest();
    }
}

void Player::run()
{
    if (!running()) {
        m_mode = Mode::Running;
        tick();
    }
}

void Player::pause()
{
    if (running()) {
        publish(Mode::Paused);
        Q_EMIT rested();
    }
}

void Player::toggleRunning()
{
    running() ? pause() : run();
    Q_EMIT steered();
}

void Player::lineForward()
{
    advance();
    rest();
    Q_EMIT steered();
}

void Player::lineBack()
{
    jump(m_quiz.question() ? position() : position() - 1);
    Q_EMIT steered();
}

void Player::eventForward()
{
    finishEvent();
    Q_EMIT steered();
}

void Player::eventBack()
{
    if (m_recording) {
        jump(m_recording->momentAt(position()).eventBegin);
    }
    Q_EMIT steered();
}

void Player::nextQuestion()
{
    // The bound is for an endless algorithm with nothing in it to ask.
    for (std::size_t line = 0; line < historyCapacity && advance(); ++line) {
    }
    rest();
}

void Player::seek(double position)
{
    if (std::isfinite(position)) {
        jump(std::llround(std::clamp<double>(position, first(), last())));
    }
}

void Player::seekEvent(double number)
{
    Position at = last();
    while (at > first() && m_recording->momentAt(at).eventNumber >= number) {
        at = m_recording->momentAt(at).eventBegin;
    }
    jump(at);
}

void Player::tick()
{
    bool goesOn = running();
    for (int line = 0; goesOn && line < speeds[m_speed].lines; ++line) {
        goesOn = advance() && canGoForward() && !(m_mode == Mode::ToEndOfEvent && atEndOfEvent());
    }
    if (goesOn) {
        Q_EMIT moved();
        publish(m_mode);
    } else {
        rest();
    }
}

void Player::begin()
{
    m_unpredictable = m_recording->listing().unpredictable;
    m_seen = position();
    m_quiz.dismiss();
    Q_EMIT began();
    jump(position());
}

void Player::follow(Pace pace)
{
    m_quiz.dismiss();
    m_seen = position();
    if (pace == Pace::AtOnce) {
        finishEvent();
        return;
    }
    if (!running()) {
        m_mode = Mode::ToEndOfEvent;
    }
    // The event's first line gets a whole interval of its own.
    m_timer.stop();
    tick();
}

/// Runs one line if it may, and says whether the next may follow without a stop.
bool Player::advance()
{
    m_atBreakpoint = false;
    if (!m_recording || (position() == m_recording->last() && !m_recording->extend())) {
        return false;
    }
    const Moment next = m_recording->momentAt(position() + 1);
    if (m_predicting && m_quiz.ask(next, m_unpredictable)) {
        return false;
    }
    m_recording->setPosition(position() + 1);
    m_seen = std::max(m_seen, position());
    m_atBreakpoint = hasBreakpoint(next.line);
    return !m_atBreakpoint;
}

void Player::finishEvent()
{
    while (advance() && !atEndOfEvent()) {
    }
    rest();
}

bool Player::atEndOfEvent() const
{
    return position() == m_recording->momentAt(position()).eventEnd;
}

void Player::jump(Position position)
{
    if (m_recording) {
        m_recording->setPosition(position);
    }
    m_quiz.dismiss();
    m_atBreakpoint = false;
    rest();
}

void Player::rest()
{
    Q_EMIT moved();
    publish(Mode::Paused);
    Q_EMIT rested();
}

void Player::publish(Mode mode)
{
    m_mode = mode;
    const bool ticking = running() && m_showing;
    if (ticking != m_timer.isActive()) {
        ticking ? m_timer.start() : m_timer.stop();
    }
    Q_EMIT changed();
}

} // namespace glassbox::inside
