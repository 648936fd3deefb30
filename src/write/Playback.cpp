#include "Playback.h"

#include "CodeWords.h"
#include "TrialRecording.h"

namespace glassbox::write {

using inside::Dialect;
using inside::Position;

Playback::Playback(QObject *parent)
    : QObject(parent)
    , m_recording(inside::SourceCode(program::Tree{.text = {}, .main = {program::Kind::Block}}))
{
    connect(&m_inspector, &inside::Inspector::moved, this, &Playback::moved);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::load(program::Tree tree, const task::CaseRules &rules, const task::Case &shown)
{
    constexpr Position mostLines = 400;
    stop();
    inside::SourceCode source(std::move(tree));
    source.showNamesAs([](const QString &name, Dialect notation) {
        return notation == Dialect::Pseudocode ? task::localWord(name) : name;
    });
    m_recording.open(std::move(source), startOfCase(rules, shown));
    while (m_recording.last() < mostLines && m_recording.extend()) {
    }
    m_end = std::min(m_recording.last(), mostLines);
}

void Playback::play()
{
    constexpr Position wholeMilliseconds = 6000;
    constexpr Position slowest = 900;
    constexpr Position fastest = 150;
    m_inspector.player()->seek(double(m_recording.first()));
    m_timer.start(int(std::clamp(wholeMilliseconds / (m_end + 1), fastest, slowest)));
    Q_EMIT runningChanged();
}

void Playback::finish()
{
    if (isRunning()) {
        m_inspector.player()->seek(double(m_end));
        stop();
    }
}

void Playback::step()
{
    m_inspector.player()->seek(double(hasEnded() ? 1 : m_recording.position() + 1));
    stop();
}

// The last line gets a whole interval too, before the verdict takes the eye.
void Playback::tick()
{
    constexpr Position mostTicks = 40;
    if (m_recording.position() >= m_end) {
        stop();
    } else {
        const Position next = m_recording.position() + 1 + m_end / mostTicks;
        m_inspector.player()->seek(double(std::min(next, m_end)));
    }
}

int Playback::litLine() const
{
    const inside::Moment &now = m_recording.now();
    return now.isLine() ? m_recording.source().lineAt(now.place) + 1 : 0;
}

QList<inside::ShownVariable> Playback::variables()
{
    QList<inside::ShownVariable> shown = m_inspector.narrator()->variables();
    shown.removeIf([](const inside::ShownVariable &each) { return each.value.isEmpty(); });
    return shown;
}

std::optional<std::int64_t> Playback::number(const QString &name, int linesBack) const
{
    const QStringList spellings = task::otherSpellingsOf(name) << name;
    const QStringList &names = m_recording.stepMap().variables();
    const auto found = std::ranges::find_if(
        names, [&](const QString &each) { return spellings.contains(each, Qt::CaseInsensitive); });
    const inside::Moment &moment = m_recording.at(m_recording.position() - linesBack);
    return wholeIn(moment.values.value(found - names.begin()));
}

void Playback::stop()
{
    if (isRunning()) {
        m_timer.stop();
        Q_EMIT runningChanged();
    }
}

} // namespace glassbox::write
