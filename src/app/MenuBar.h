#pragma once

#include <QMenuBar>

#include <functional>

namespace glassbox {

class Settings;
class Shell;

/// The window's menus, and with them every shortcut that works on all pages.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(Shell &shell, Settings &settings, QWidget *parent);

    /// For a shortcut that Qt could not match, as on a Bengali layout. Returns whether it is one.
    bool triggerShortcut(const QKeyEvent &event);

Q_SIGNALS:
    void fullScreenToggled();
    void aboutRequested();
    void fileWanted();
    void menuOpenChanged(bool open);

private:
    using Wording = std::function<QString()>;

    QMenu *addTitledMenu(const Wording &title);
    QAction *addItem(QMenu *menu, const Wording &text, const QList<QKeySequence> &keys,
                     const std::function<void()> &act);
    void addGameMenu();
    void addViewMenu();
    void addLanguageMenu();
    void addHelpMenu();

    /// Runs `update` now, and again whenever the page or the language changes.
    void keepUpdated(const std::function<void()> &update);

    Shell &m_shell;
    Settings &m_settings;
};

} // namespace glassbox
