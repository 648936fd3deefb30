// Measures Look inside with its page showing: memory as events pile up, and the time from a jump
// to the painted page. Run it as: QT_QPA_PLATFORM=offscreen build/tests/bench_history

#include "BareGame.h"
#include "Countdown.h"
#include "EngineSingleton.h"
#include "Inspector.h"
#include "Random.h"
#include "SaveFolder.h"
#include "Settings.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

#include <cstdio>

using namespace glassbox;
using namespace glassbox::inside;

namespace {

constexpr double frameMilliseconds = 1000.0 / 60;

constexpr auto page = R"(
    import QtQuick
    import Glassbox.Inside
    Window {
        property alias inspector: frame.inspector
        width: 1024; height: 680; visible: true
        InsideFrame { id: frame; anchors.fill: parent }
    })";

double residentMebibytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) {
        return 0;
    }
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void paint(QQuickWindow &window)
{
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    window.update();
    loop.exec();
}

double memoryAfter(int events, Player &player, QQuickWindow &window)
{
    player.setSpeed(Player::fastest());
    player.run();
    for (int ticks = 1; player.recording()->momentAt(player.position()).eventNumber < events;
         ++ticks) {
        player.tick();
        if (ticks % 10 == 0) {
            paint(window);
        }
    }
    player.pause();
    const double memory = residentMebibytes();
    std::printf("memory after %6d events: %.1f MiB\n", events, memory);
    return memory;
}

void timeJumps(const char *what, Player &player, const std::function<void()> &afterwards)
{
    Random random(1);
    std::vector<double> times;
    for (int jump = 0; jump < 200; ++jump) {
        QElapsedTimer timer;
        timer.start();
        player.seek(random.between(player.first(), player.last()));
        afterwards();
        times.push_back(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(times);
    std::printf("%s: median %.3f ms (%.2f frames), 99th percentile %.3f ms (%.2f frames)\n", what,
                times[100], times[100] / frameMilliseconds, times[197],
                times[197] / frameMilliseconds);
}

} // namespace

int main(int argc, char **argv)
{
    // Otherwise Qt idles for 5 ms before each paint.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    SaveFolder saves(folder.path());
    Settings settings(saves);

    BareGame game;
    toy::Countdown rocket({1'000'000});
    Inspector inspector(game);
    inspector.show(rocket);

    QQmlEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    provideSingleton(engine, settings);
    QQmlComponent component(&engine);
    component.setData(page, {});
    std::unique_ptr<QObject> root(
        component.createWithInitialProperties({{"inspector", QVariant::fromValue(&inspector)}}));
    auto *window = qobject_cast<QQuickWindow *>(root.get());
    if (!window) {
        qCritical() << component.errors();
        return 1;
    }

    Player &player = *inspector.player();
    const double early = memoryAfter(10'000, player, *window);
    const double late = memoryAfter(100'000, player, *window);
    std::printf("ratio: %.3f\n", late / early);
    timeJumps("jump and paint", player, [window] { paint(*window); });
    root.reset();
    timeJumps("jump, no page ", player, [] {});
}
