#include "ProcessSignals.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>
#else
#include <atomic>
#include <windows.h>
#endif

namespace glassbox {

#ifdef Q_OS_UNIX

namespace {

// A signal handler may call nothing of Qt's, so it wakes the event loop through a pipe.
std::array<int, 2> signalPipe;

void wakeEventLoop(int number)
{
    std::signal(number, SIG_DFL);
    std::ignore = ::write(signalPipe[1], "!", 1);
}

} // namespace

void leaveEventLoopOnSignals()
{
    if (pipe(signalPipe.data()) != 0) {
        return;
    }
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, wakeEventLoop) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

#else

namespace {

// Windows calls this on a thread of its own. A shutdown comes to the window, as a session's end.
BOOL WINAPI wakeEventLoop(DWORD event)
{
    static std::atomic_flag wasCalled;
    if (wasCalled.test_and_set() || qApp == nullptr) {
        return FALSE;
    }
    QMetaObject::invokeMethod(
        qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE); // To return would end the program before it has saved.
    }
    return TRUE;
}

} // namespace

void leaveEventLoopOnSignals()
{
    SetConsoleCtrlHandler(wakeEventLoop, TRUE);
}

#endif

} // namespace glassbox
