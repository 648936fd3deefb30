#include "Startup.h"

#include "Command.h"
#include "Language.h"
#include "Places.h"
#include "SpareFonts.h"
#include "WidgetLook.h"

#include <QDir>
#include <QFontDatabase>
#include <QQuickWindow>
#include <QThreadPool>

#include <cstdio>
#include <cstdlib>

namespace glassbox {

namespace {

// Qt tells that it found no display only through a fatal message, and a message handler is a plain
// function: so what the handler needs has to be global.
struct {
    const Language *language = nullptr;
    QByteArray warnings;
} whileConnecting;

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext & /*context*/,
                           const QString &text)
{
    if (type != QtFatalMsg) {
        whileConnecting.warnings += text.toUtf8() + '\n';
        return;
    }
    // With a display named, Qt's own words say what is wrong with it.
    if (!qEnvironmentVariableIsEmpty("DISPLAY")
        || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        std::fputs(whileConnecting.warnings.constData(), stderr);
    }
    if (whileConnecting.language) {
        useLanguage(*whileConnecting.language);
    }
    const QString advice = QCoreApplication::translate(
        "Startup",
        "There is no display to open the window on. The console commands need none: “glassbox --help” lists them.");
    std::fprintf(stderr, "glassbox: %s\n", qUtf8Printable(advice));
    std::_Exit(static_cast<int>(ExitStatus::Unreadable));
}

QtMessageHandler usualHandler = nullptr;

// Qt 6.4 warns that the first font has no Bengali, before it rightly takes the next.
void dropFontFallbackWarnings(QtMsgType type, const QMessageLogContext &context,
                              const QString &text)
{
    if (!text.contains(u"OpenType support missing")) {
        usualHandler(type, context, text);
    }
}

// Where nobody has logged in, Qt also warns of a folder that no command uses.
void dropConsoleWarnings(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    if (!text.contains(u"XDG_RUNTIME_DIR")) {
        dropFontFallbackWarnings(type, context, text);
    }
}

/// Windows always has a display, and its offscreen platform finds no fonts.
constexpr bool displayMayBeMissing = thisSystem != System::Windows;

/// A portable copy carries its fonts, in a folder beside the program. Call this before any font
/// is used, since fontconfig reads its settings once.
void addFonts()
{
    const QDir carried(programFolder() + "/fonts");
    if (carried.exists("fonts.conf") && !qEnvironmentVariableIsSet("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(carried.absoluteFilePath("fonts.conf")));
    }
    for (const QString &name : carried.entryList({"*.ttf", "*.otf"}, QDir::Files, QDir::Name)) {
        QFontDatabase::addApplicationFont(carried.filePath(name));
    }
    for (const auto &[family, spares] : spareFonts().asKeyValueRange()) {
        QFont::insertSubstitutions(family, spares);
    }
}

void preferSoftwareRendering()
{
    for (const char *variable : {"QT_QUICK_BACKEND", "QSG_RHI_BACKEND", "QMLSCENE_DEVICE"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            return;
        }
    }
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace

std::unique_ptr<QApplication> startApplication(int &argc, char **argv, const Language *language)
{
    QApplication::setApplicationName("glassbox");
    QApplication::setApplicationDisplayName("Glassbox");
    QApplication::setApplicationVersion(GLASSBOX_VERSION);
    QApplication::setDesktopFileName("glassbox");
    preferSoftwareRendering();
    // QML turns a function into machine code at its third call. Most bindings run a few times as
    // their page is made and then rest, so that only delays the first paint.
    if (!qEnvironmentVariableIsSet("QV4_JIT_CALL_THRESHOLD")) {
        qputenv("QV4_JIT_CALL_THRESHOLD", "500");
    }

    whileConnecting.language = language;
    const QtMessageHandler usual =
        qInstallMessageHandler(displayMayBeMissing ? exitInsteadOfAborting : nullptr);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    std::fputs(whileConnecting.warnings.constData(), stderr);

    addFonts();
    useWidgetStyle();
    // A blinking caret would repaint a still page for ever.
    QApplication::setCursorFlashTime(0);

    usualHandler = qInstallMessageHandler(dropFontFallbackWarnings);
    QFont font(QStringList{"Noto Sans", "Noto Sans Bengali"});
    font.setPixelSize(14);
    QApplication::setFont(font);
    // The list of the system's fonts is read while QML loads, and not once the first text waits.
    QThreadPool::globalInstance()->start([] { std::ignore = QFontDatabase::families(); });
    return application;
}

std::unique_ptr<QCoreApplication> startConsole(int &argc, char **argv, bool needsFonts)
{
    if (!needsFonts) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (displayMayBeMissing) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    usualHandler = qInstallMessageHandler(dropConsoleWarnings);
    argc = 1; // The words are the command's, though one may look like an option of Qt's.
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    addFonts();
    return application;
}

} // namespace glassbox
