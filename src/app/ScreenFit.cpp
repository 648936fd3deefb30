#include "ScreenFit.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

namespace glassbox {

namespace {

constexpr QSize smallestWindow(500, 350);
constexpr QSize comfortableWindow(1200, 760);
constexpr QMargins windowFrame(8, 40, 8, 8); // At most. The real one is known only once it shows.

QRect roomInsideFrame(const QWidget &window)
{
    return window.screen()->availableGeometry().marginsRemoved(windowFrame);
}

} // namespace

ScreenFit::ScreenFit(QWidget &window)
    : QObject(&window)
    , m_window(window)
{
    const QSize room = roomInsideFrame(window).size();
    window.setMinimumSize(smallestWindow.boundedTo(room));
    if (comfortableWindow.boundedTo(room) == comfortableWindow) {
        window.resize(comfortableWindow);
        return;
    }
    // Sized as well as maximized, since a kiosk may have no window manager to do it.
    window.resize(window.screen()->availableSize());
    window.setWindowState(Qt::WindowMaximized);
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_settling, &QTimer::timeout, this, &ScreenFit::refit);
    window.installEventFilter(this);
}

// The new state and the new size may come in either order. And on the way to full screen, a window
// manager may say for a moment that the window has no state.
bool ScreenFit::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::WindowStateChange) {
        m_settling.start();
    }
    return false;
}

// Un-maximizing gives the screen's size back, which leaves no room for the frame.
void ScreenFit::refit()
{
    if (!m_window.isMaximized() && !m_window.isFullScreen() && !m_window.isMinimized()
        && m_window.size() == m_window.screen()->availableSize()) {
        const QRect room = roomInsideFrame(m_window);
        QRect fitted({}, comfortableWindow.boundedTo(room.size()));
        fitted.moveCenter(room.center());
        m_window.setGeometry(fitted);
    }
}

} // namespace glassbox
