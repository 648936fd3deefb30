#pragma once

#include "Launch.h"

#include <QColor>
#include <QUrl>
#include <QVariantMap>

class QJSEngine;
class QQmlEngine;

namespace glassbox {

class SaveFolder;
class Settings;

/// A game or a tool, as the home screen and the top bar show it.
struct ActivitySummary {
    Q_GADGET
    QML_VALUE_TYPE(activitySummary)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString idea MEMBER idea CONSTANT)
    Q_PROPERTY(QString tagline MEMBER tagline CONSTANT)
    Q_PROPERTY(QColor lightAccent MEMBER lightAccent CONSTANT)
    Q_PROPERTY(QColor darkAccent MEMBER darkAccent CONSTANT)
    Q_PROPERTY(bool forTeachers MEMBER forTeachers CONSTANT)

public:
    QString name; ///< Its id.
    QString title;
    QString idea;
    QString tagline;
    QColor lightAccent;
    QColor darkAccent;
    bool forTeachers = false;
};

/// Where the user is: which activity is open, and what lies over it. It owns their models.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<glassbox::ActivitySummary> activities READ activities NOTIFY languageChanged)
    Q_PROPERTY(int gameCount READ gameCount CONSTANT)
    Q_PROPERTY(QStringList gameIds READ gameIds CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY pageChanged)
    Q_PROPERTY(glassbox::GameModel *game READ game NOTIFY pageChanged)
    Q_PROPERTY(QUrl page READ page NOTIFY pageChanged)
    Q_PROPERTY(Sheet sheet READ sheet WRITE setSheet NOTIFY sheetChanged)

public:
    /// A page that covers the activity, and pauses it.
    enum class Sheet { None, HowToPlay, Preferences, WhoIsPlaying };
    Q_ENUM(Sheet)

    Shell(Launch launch, SaveFolder &saves, Settings &settings);
    static Shell *create(QQmlEngine *engine, QJSEngine * /*scripts*/);

    /// Shows the page that the command line asked for, once; after that, the home screen. While
    /// the saves are nobody's, it asks who is playing, and opens nothing else.
    void start();

    /// The page that `start` will show, or nothing if that is not known yet.
    QUrl firstPage();

    /// Destroys every model, so that `start` can follow with another pupil's saves.
    void closeActivities();
    Q_INVOKABLE void askWhoIsPlaying();

    /// Whether the home screen shows that tool now.
    Q_INVOKABLE bool offers(int activity) const;

    [[nodiscard]] const Launch &launch() const { return m_launch; }
    [[nodiscard]] const GameList &games() const { return m_launch.games; }

    /// The games, then the tools. An activity is named by its place in this list.
    [[nodiscard]] QList<ActivitySummary> activities() const;
    [[nodiscard]] int gameCount() const { return static_cast<int>(games().size()); }
    [[nodiscard]] QStringList gameIds() const { return idsOf(games()); }

    /// -1 on the home screen, where there is no model either.
    [[nodiscard]] int current() const { return m_current; }
    [[nodiscard]] PageModel *model() const;
    [[nodiscard]] GameModel *game() const { return qobject_cast<GameModel *>(model()); }
    [[nodiscard]] QUrl page() const;

    Q_INVOKABLE void open(int activity);
    Q_INVOKABLE void goHome() { open(-1); }
    Q_INVOKABLE void showView(int view);

    /// Opens that game's Write your own, at that task.
    Q_INVOKABLE void openTask(const QString &gameId, const QString &taskId);
    /// Returns to where `openTask` was called from.
    void leaveTask() { open(m_sender); }

    /// Opens it in the last activity that wants it. The Workshop, the first tool, wants any file.
    void openFile(const QString &path);

    /// One of the activity's QML files; empty if it has none of that name.
    Q_INVOKABLE QUrl fileOf(int activity, const QString &name) const;

    /// What `Loader.setSource` gives those files: the model, which is made if need be.
    Q_INVOKABLE QVariantMap propertiesOf(int activity);

    [[nodiscard]] Sheet sheet() const { return m_sheet; }
    void setSheet(Sheet sheet);

    /// Whether the window is minimized, or under a menu or a dialog.
    void setWindowCovered(bool covered);

    bool handleKey(const KeyPress &press);

Q_SIGNALS:
    void pageChanged();
    void sheetChanged();
    void languageChanged();
    void announced(const QString &sentence);

    /// QML emits this, so that menus and dialogs take their look from the one Theme.
    void themed(const QColor &page, const QColor &surface, const QColor &text, const QColor &accent,
                int fontSize);

private:
    void updateShowing();
    PageModel *modelOf(int activity);
    [[nodiscard]] QUrl pageOf(int activity, PageModel *itsModel) const;

    Launch m_launch;
    SaveFolder &m_saves;
    QList<Activity *> m_activities;
    std::vector<std::unique_ptr<PageModel>> m_models; ///< In the same order; null until opened.
    int m_current = -1;
    bool m_hasPupil = false;
    int m_sender = -1;
    bool m_cameForTask = false;
    Sheet m_sheet = Sheet::None;
    bool m_windowCovered = false;
};

} // namespace glassbox
