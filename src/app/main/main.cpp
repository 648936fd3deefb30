#include "CommandLine.h"
#include "MainWindow.h"
#include "Startup.h"

using namespace glassbox;

int main(int argc, char **argv)
{
    // The command line is read with no display, so that console commands and errors need none.
    auto console = std::make_unique<QCoreApplication>(argc, argv);
    CommandLine::Outcome outcome = CommandLine::run(QCoreApplication::arguments().mid(1));
    if (const auto *status = std::get_if<ExitStatus>(&outcome)) {
        return static_cast<int>(*status);
    }
    const QString noDisplay = CommandLine::noDisplayMessage();
    console.reset();

    const auto application = startApplication(argc, argv, noDisplay);
    MainWindow window(std::get<Launch>(std::move(outcome)));
    window.show();
    return QApplication::exec();
}
