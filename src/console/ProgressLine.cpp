#include "ProgressLine.h"

#include "Native.h"
#include "Numbers.h"

namespace glassbox {

ProgressLine::ProgressLine(Console &console)
    : m_stream(console.err)
{
    m_clock.start();
}

ProgressLine::~ProgressLine()
{
    if (!m_shown.isEmpty()) {
        m_stream << '\r' << QString(m_shown.size(), u' ') << '\r' << Qt::flush;
    }
}

Progress ProgressLine::progress()
{
    if (!native::errorsGoToTerminal()) {
        return {};
    }
    return [this](double done) {
        show(done);
        return true;
    };
}

void ProgressLine::show(double done)
{
    constexpr int quietMilliseconds = 1000;
    if (!m_clock.hasExpired(quietMilliseconds)) {
        return;
    }
    const QString line = tr("Checking… %1% done")
                             .arg(formatDigits(qint64(done * 100)))
                             .leftJustified(m_shown.size());
    if (std::exchange(m_shown, line) != line) {
        m_stream << '\r' << line << Qt::flush;
    }
}

} // namespace glassbox
