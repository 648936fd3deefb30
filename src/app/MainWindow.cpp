#include "MainWindow.h"

#include "AboutBox.h"
#include "EngineSingleton.h"
#include "MenuBar.h"
#include "OpenDialog.h"
#include "Places.h"
#include "SaveDialog.h"
#include "ScreenFit.h"
#include "WidgetLook.h"

#include <QCoreApplication>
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
    : MainWindow(launch, Roster(launch.dataDir.isEmpty() ? usualSaveFolder() : launch.dataDir))
{
}

MainWindow::MainWindow(Launch &launch, Roster roster)
    : m_saves(Pupils::soleFolder(roster, launch.pupil))
    , m_settings(m_saves, roster.root())
    , m_shell(std::move(launch), m_saves, m_settings)
    , m_pupils(std::move(roster), m_saves, m_unsavedWork, m_shell)
    , m_pages(std::make_unique<PageWidget>())
{
    m_pupils.startAs(m_shell.launch().pupil);
    setCentralWidget(m_pages.get());
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&m_shell, &Shell::themed, this, applyWidgetLook);
    connect(&m_shell, &Shell::pageChanged, this, &MainWindow::updateTitle);
    connect(&m_shell, &Shell::languageChanged, this, &MainWindow::updateTitle);
    connect(&m_pupils, &Pupils::changed, this, &MainWindow::updateTitle);
    connect(&m_settings, &Settings::projectorChanged, this, &MainWindow::followProjector);
    connect(&m_shell, &Shell::languageChanged, &m_path, &path::LearningPath::refresh);
    connect(&m_path, &path::LearningPath::taskChosen, &m_shell, &Shell::openTask);
    connect(&m_path, &path::LearningPath::cameBack, &m_shell, &Shell::leaveTask);
    connect(&m_shell, &Shell::pageChanged, &m_path,
            [this] { m_path.followGame(m_shell.gameIds().value(m_shell.current())); });
    // Queued, since the button that asks may be gone by the time that the dialog closes.
    connect(&m_notices, &Notices::anotherPlaceWanted, &m_unsavedWork,
            &UnsavedWork::offerAnotherPlace, Qt::QueuedConnection);
    prepareEngine();
    // QML's own thread compiles these, while this one does all that needs no QML.
    const QQmlComponent frame(m_pages->engine(), QUrl(frameFile), QQmlComponent::Asynchronous);
    const QQmlComponent page(m_pages->engine(), m_shell.firstPage(), QQmlComponent::Asynchronous);
    prepareWidgets();
    m_settings.setProjector(m_shell.launch().projector);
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
    if (event->key() == Qt::Key_Escape && m_settings.projector()) {
        m_settings.setProjector(false);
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

// In small steps, since QML's thread waits for this one at each plugin that it loads.
void MainWindow::prepareWidgets()
{
    const auto letQmlGoOn = [] { QCoreApplication::sendPostedEvents(); };
    setWindowIcon(applicationIcon());
    letQmlGoOn();
    new ScreenFit(*this);
    letQmlGoOn();
    addMenus();
    // Theme's usual sizes, on a small screen.
    for (const int size : {13, 15, 19, 26}) {
        letQmlGoOn();
        loadFont(size, QFont::Bold);
    }
    for (const int size : {13, 15}) {
        letQmlGoOn();
        loadFont(size, QFont::Normal);
    }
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
    provideSingleton(engine, m_pupils);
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
    updateTitle();
}

void MainWindow::askForFile()
{
    auto *dialog = new OpenDialog(tr("Open a file"), SaveDialog::usualFolder());
    dialog->offerFirst(tr("Set work, tasks, hand-ins and programs")
                       + " (*.glassbox-* *.txt *.py *.c *.cpp)");
    connect(dialog, &OpenDialog::chosen, this, &MainWindow::openFile, Qt::QueuedConnection);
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

void MainWindow::followProjector()
{
    const bool on = m_settings.projector();
    if (on) {
        m_wasFullScreen = isFullScreen();
    }
    m_menus->setVisible(!on);
    if (isFullScreen() != (on || m_wasFullScreen)) {
        toggleFullScreen();
    }
}

void MainWindow::updateTitle()
{
    QStringList parts{m_shell.activities().value(m_shell.current()).title,
                      m_pupils.count() > 1 ? m_pupils.playing().label : QString(), "Glassbox"};
    parts.removeAll(QString());
    setWindowTitle(parts.join(" - ").replace("[*]", "[*][*]")); // Qt's mark of a changed file.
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
