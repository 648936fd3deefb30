#pragma once

#include "LearningPath.h"
#include "Notices.h"
#include "PageWidget.h"
#include "Pupils.h"
#include "SaveFolder.h"
#include "Settings.h"
#include "Shell.h"
#include "UnsavedWork.h"

#include <QMainWindow>

namespace glassbox {

class MenuBar;

/// The one window: menus above, the QML pages below, and the one owner of the keys.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Launch launch);
    ~MainWindow() override;

    Shell &shell() { return m_shell; }
    Settings &settings() { return m_settings; }
    Notices &notices() { return m_notices; }
    QQuickWidget &pages() { return *m_pages; }

    void openFile(const QString &path);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    MainWindow(Launch &launch, Roster roster);

    void prepareWidgets();
    void addMenus();
    void prepareEngine();
    void showFirstPage();
    void askForFile();
    void toggleFullScreen();
    void followProjector();
    void updateTitle();
    void updateCovered();

    // Each needs those above it, and so is destroyed before them.
    SaveFolder m_saves;
    UnsavedWork m_unsavedWork{m_saves, *this};
    Settings m_settings;
    Notices m_notices{m_saves, m_settings};
    Shell m_shell;
    Pupils m_pupils;
    path::LearningPath m_path{m_saves, m_shell.gameIds()};
    std::unique_ptr<PageWidget> m_pages;

    MenuBar *m_menus = nullptr;
    bool m_wasFullScreen = false; ///< Before the Projector was switched on.
    bool m_menuOpen = false;
    bool m_dialogOpen = false;
};

} // namespace glassbox
