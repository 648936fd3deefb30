#include "MainWindow.h"

#include "AboutBox.h"
#include "EngineSingleton.h"
#include "MenuBar.h"
#include "Places.h"
#include "SaveDialog.h"
#include "ScreenFit.h"
#include "WidgetLook.h"

#include <QKeyEvent>
#include <QLayout>
#include <QQmlComponent>
#include <QQuickItem>
#include <QWindow>

namespace glassbox {

namespace {
constexpr auto frameFile = "qrc:/qt/qml/Glassbox/App/Main.qml";
}

MainWindow::MainWindow(Launch launch)
    : m_saves(launch.dataDir.isEmpty() ? usualSaveFolder() : launch.dataDir)
    , m_settings(m_saves)
    , m_shell(std::move(launch), m_saves, m_settings)
    , m_pages(std::make_unique<PageWidget>())
{
    setCentralWidget(m_pages.get());
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&m_shell, &Shell::themed, this, applyWidgetLook);
    connect(&m_shell, &Shell::pageChanged, this, &MainWindow::updateTitle);
    connect(&m_shell, &Shell::languageChanged, this, &MainWindow::updateTitle);
    connect(&m_shell, &Shell::languageChanged, &m_path, &path::LearningPath::refresh);
    connect(&m_path, &path::LearningPath::taskChosen, &m_shell, &Shell::openTask);
    // Queued, since the button that asks may be gone by the time that the dialog closes.
    connect(&m_notices, &Notices::anotherPlaceWanted, &m_unsavedWork,
            &UnsavedWork::offerAnotherPlace, Qt::QueuedConnection);
    prepareEngine();
    setWindowIcon(applicationIcon());
    // Compiled before the menus are made, since they need the fonts, which are still being listed.
    const QQmlComponent frame(m_pages->engine(), QUrl(frameFile));
    addMenus();
    new ScreenFit(*this);
    showFirstPage();
}

// The pages go first, while the models that they are bound to still live.
MainWindow::~MainWindow()
{
    m_pages.reset();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (m_menus->triggerShortcut(*event) || m_shell.handleKey(KeyPress::from(*event))) {
        return;
    }
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        toggleFullScreen();
        return;
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_unsavedWork.mayQuit());
}

void MainWindow::addMenus()
{
    m_menus = new MenuBar(m_shell, m_settings, this);
    setMenuBar(m_menus);
    connect(m_menus, &MenuBar::fullScreenToggled, this, &MainWindow::toggleFullScreen);
    connect(m_menus, &MenuBar::fileWanted, this, &MainWindow::askForFile);
    connect(m_menus, &MenuBar::aboutRequested, this,
            [this] { (new AboutBox(m_shell.games(), this))->open(); });
    const auto setMenuOpen = [this](bool open) {
        m_menuOpen = open;
        updateCovered();
    };
    connect(m_menus, &MenuBar::menuOpenChanged, this, setMenuOpen);
    connect(m_pages.get(), &PageWidget::menuOpenChanged, this, setMenuOpen);
}

void MainWindow::prepareEngine()
{
    QQmlEngine &engine = *m_pages->engine();
    engine.addImportPath("qrc:/qt/qml");
    provideSingleton(engine, m_settings);
    provideSingleton(engine, m_notices);
    provideSingleton(engine, m_shell);
    provideSingleton(engine, m_path);
    engine.setUiLanguage(QLocale().name());
    connect(&m_settings, &Settings::languageChanged, &engine, [&engine] {
        engine.setUiLanguage(QLocale().name());
        engine.retranslate();
    });
}

void MainWindow::showFirstPage()
{
    m_pages->setSource(QUrl(frameFile));
    m_pages->setFocus();

    // The page is made only once its size is known, so that it is laid out once.
    layout()->activate();
    m_pages->rootObject()->setSize(m_pages->size());
    m_shell.start();
}

void MainWindow::askForFile()
{
    auto *dialog = new QFileDialog(this, tr("Open a file"), SaveDialog::usualFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Set work, tasks, hand-ins and programs") + " (*.glassbox-* *.txt *.py *.c *.cpp)",
         tr("All files") + " (*)"});
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::openFile(const QString &path)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    m_shell.openFile(path);
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::updateTitle()
{
    const int current = m_shell.current();
    setWindowTitle(current < 0 ? "Glassbox"
                               : m_shell.activities().at(current).title + " - Glassbox");
}

bool MainWindow::event(QEvent *event)
{
    const bool handled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::Show: windowHandle()->installEventFilter(this); break;
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        m_dialogOpen = event->type() == QEvent::WindowBlocked;
        updateCovered();
        break;
    case QEvent::WindowStateChange: updateCovered(); break;
    default: break;
    }
    return handled;
}

// Only the native window hears that it has left the screen, for another workspace say.
bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (m_pages && watched == windowHandle() && event->type() == QEvent::Expose) {
        updateCovered();
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::updateCovered()
{
    const bool onScreen = windowHandle() && windowHandle()->isExposed() && !isMinimized();
    m_shell.setWindowCovered(!onScreen || m_menuOpen || m_dialogOpen);
}

} // namespace glassbox
