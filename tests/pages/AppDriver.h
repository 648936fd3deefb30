#pragma once

#include "MainWindow.h"

#include <QTemporaryDir>

class QQuickItem;

/// Lets a QML test start the real window and use it as a person would. Items are named by their
/// objectName, and only those that show are found.
class AppDriver : public QObject {
    Q_OBJECT
    Q_PROPERTY(QObject *model READ model NOTIFY changed)
    Q_PROPERTY(QObject *shell READ shell NOTIFY changed)
    Q_PROPERTY(QObject *settings READ settings NOTIFY changed)

public:
    using QObject::QObject;

    /// Gives the refusal, if the command line is refused. The saves last until `forgetSaves`.
    Q_INVOKABLE QString launch(const QStringList &words);
    Q_INVOKABLE void quit();
    Q_INVOKABLE void forgetSaves();
    Q_INVOKABLE bool writeFile(const QString &name, const QString &text);
    Q_INVOKABLE QString readFile(const QString &name);

    Q_INVOKABLE void key(int key, int modifiers);
    Q_INVOKABLE void hold(int key);
    Q_INVOKABLE void type(const QString &text);
    /// Shows an input method's unfinished text; an empty one ends it.
    Q_INVOKABLE void compose(const QString &text);
    Q_INVOKABLE bool click(const QString &name, double across, double down);
    Q_INVOKABLE bool drag(const QString &name, double from, double to);
    /// By so many times its own height.
    Q_INVOKABLE bool dragDown(const QString &name, double heights);

    // The built-in tasks. A game's are in the order of its challenges.
    Q_INVOKABLE static QStringList tasksOf(const QString &game);
    Q_INVOKABLE static QString solutionOf(const QString &id);
    Q_INVOKABLE bool triggerMenuItem(const QString &text);
    Q_INVOKABLE void resize(int width, int height);
    Q_INVOKABLE void setMinimized(bool minimized);
    Q_INVOKABLE bool isFullScreen() { return m_window->isFullScreen(); }
    Q_INVOKABLE void settle();

    Q_INVOKABLE bool shows(const QString &name);
    Q_INVOKABLE QVariant get(const QString &name, const QString &property);
    Q_INVOKABLE QString accessibleName(const QString &name);
    Q_INVOKABLE QString focusedName();
    Q_INVOKABLE QStringList texts();
    Q_INVOKABLE QString dialogText();
    Q_INVOKABLE QString clipboard();
    Q_INVOKABLE QColor themeColour(const QString &name);
    Q_INVOKABLE QObject *sound();
    Q_INVOKABLE static QStringList tasksOfLesson(int lesson);
    Q_INVOKABLE bool hasLoadedLibrary(const QString &name);
    Q_INVOKABLE QStringList layoutFaults();
    Q_INVOKABLE QStringList faultsOf(QObject *item);

    /// Saves a picture in the folder that GLASSBOX_SHOTS names.
    Q_INVOKABLE bool photograph(const QString &name);
    Q_INVOKABLE QString environment(const QString &name);

    QObject *model() { return m_window ? m_window->shell().model() : nullptr; }
    QObject *shell() { return m_window ? &m_window->shell() : nullptr; }
    QObject *settings() { return m_window ? &m_window->settings() : nullptr; }
    Q_INVOKABLE QString dataDir() { return m_dataDir->path(); }

Q_SIGNALS:
    void changed();

private:
    void dragBetween(QPoint start, QPoint end);
    QQuickItem *find(const QString &name);
    QPoint reach(QQuickItem *item, double across, double down);
    void send(int key, Qt::KeyboardModifiers modifiers, const QString &text);

    std::unique_ptr<QTemporaryDir> m_dataDir = std::make_unique<QTemporaryDir>();
    std::unique_ptr<glassbox::MainWindow> m_window;
};
