#include "CommandLine.h"
#include "FileRelay.h"
#include "MainWindow.h"
#include "Native.h"
#include "Places.h"
#include "ProcessSignals.h"
#include "Startup.h"

#include <QThreadPool>

using namespace glassbox;

int main(int argc, char **argv)
{
    native::prepareProcess();
    QStringList words;
    for (const std::string &word : native::commandWords(argc, argv)) {
        words << QString::fromStdString(word);
    }
    Result<Launch> launch = Launch::read(words);

    // Whatever does not ask for the window needs no display: a command, help, or a mistake.
    if (!launch) {
        const CommandLine commandLine(words);
        const auto application = startConsole(argc, argv, commandLine.needsFonts());
        return static_cast<int>(commandLine.run());
    }

    const auto application = startApplication(argc, argv, launch->language);
    FileRelay relay;
    const bool isDoubleClick = words.size() == 1 && !launch->file.isEmpty();
    if (isDoubleClick && relay.handOver(launch->file)) {
        QThreadPool::globalInstance()->waitForDone(); // It is listing the fonts.
        return EXIT_SUCCESS;
    }

    leaveEventLoopOnSignals();
    const bool hasUsualSaves = launch->dataDir.isEmpty();
    const bool hasGeometry = launch->hasGeometry;
    MainWindow window(std::move(*launch));
    if (hasUsualSaves) {
        QObject::connect(&relay, &FileRelay::received, &window, &MainWindow::openFile);
        relay.listen();
        if (isPortableButReadOnly()) {
            window.notices().tellOfSavesAtHome();
        }
    }
    if (hasGeometry) {
        window.setWindowState(Qt::WindowNoState);
    }
    window.show();
    // A kiosk may have no window manager, and then nothing else gives the window the keyboard.
    if (QApplication::platformName() == u"xcb") {
        window.activateWindow();
    }
    return QApplication::exec();
}
