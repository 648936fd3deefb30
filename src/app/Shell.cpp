#include "Shell.h"

#include "Commands.h"
#include "EngineSingleton.h"
#include "SaveFolder.h"
#include "Settings.h"

namespace glassbox {

Shell::Shell(Launch launch, SaveFolder &saves, Settings &settings)
    : m_launch(std::move(launch))
    , m_saves(saves)
    , m_activities(m_launch.activities())
    , m_models(m_activities.size())
{
    connect(&settings, &Settings::languageChanged, this, &Shell::languageChanged);
    settings.startIn(m_launch.language);
}

Shell *Shell::create(QQmlEngine *engine, QJSEngine * /*scripts*/)
{
    return providedSingleton<Shell>(*engine);
}

void Shell::start()
{
    m_hasPupil = !m_saves.path().isEmpty();
    if (!m_hasPupil) {
        setSheet(Sheet::WhoIsPlaying);
        return;
    }
    if (m_launch.file.isEmpty()) {
        open(m_launch.activity);
    } else {
        openFile(std::exchange(m_launch.file, {}));
    }
    m_launch.activity = -1;
}

QUrl Shell::firstPage()
{
    if (m_saves.path().isEmpty() || !m_launch.file.isEmpty()) {
        return {};
    }
    return pageOf(m_launch.activity, m_launch.activity < 0 ? nullptr : modelOf(m_launch.activity));
}

// The page goes first, while the model that it is bound to still lives.
void Shell::closeActivities()
{
    m_hasPupil = m_cameForTask = false;
    m_current = -1;
    Q_EMIT pageChanged();
    setSheet(Sheet::WhoIsPlaying);
    for (auto &made : m_models) {
        made.reset();
    }
}

void Shell::askWhoIsPlaying()
{
    goHome();
    setSheet(Sheet::WhoIsPlaying);
}

bool Shell::offers(int activity) const
{
    return m_hasPupil && m_activities.at(activity)->isOffered(m_saves);
}

QList<ActivitySummary> Shell::activities() const
{
    QList<ActivitySummary> list;
    for (const Activity *activity : m_activities) {
        const ActivityInfo info = activity->info();
        list << ActivitySummary{activity->id(),   info.title,      info.idea,       info.tagline,
                                info.lightAccent, info.darkAccent, info.forTeachers};
    }
    return list;
}

PageModel *Shell::model() const
{
    return m_current < 0 ? nullptr : m_models[m_current].get();
}

QUrl Shell::page() const
{
    return m_hasPupil ? pageOf(m_current, model()) : QUrl();
}

QUrl Shell::pageOf(int activity, PageModel *itsModel) const
{
    return itsModel ? fileOf(activity, itsModel->pageName())
                    : QUrl("qrc:/qt/qml/Glassbox/App/HomePage.qml");
}

QUrl Shell::fileOf(int activity, const QString &name) const
{
    return qmlFileOf(m_activities.at(activity)->qmlModule(), name);
}

QVariantMap Shell::propertiesOf(int activity)
{
    if (activity < 0) {
        return {};
    }
    return {{activity < gameCount() ? "game" : "tool", QVariant::fromValue(modelOf(activity))}};
}

PageModel *Shell::modelOf(int activity)
{
    std::unique_ptr<PageModel> &made = m_models.at(activity);
    if (!made) {
        const auto gameNamed = [this](const QString &id) -> const Game * {
            const qsizetype index = gameIds().indexOf(id);
            return index < 0 ? nullptr : games()[index].get();
        };
        made = m_activities[activity]->createModel(
            {m_saves, m_launch.seed, m_launch.view, judgesOf(games()), gameNamed});
        if (auto *madeGame = qobject_cast<GameModel *>(made.get())) {
            madeGame->setView(m_launch.view);
            if (activity == m_launch.activity && !m_launch.task.isEmpty()) {
                madeGame->showTask(m_launch.task);
            }
        }
        QQmlEngine::setObjectOwnership(made.get(), QQmlEngine::CppOwnership);
        connect(made.get(), &PageModel::pageChanged, this, &Shell::pageChanged);
        connect(made.get(), &PageModel::announced, this, &Shell::announced);
        connect(this, &Shell::languageChanged, made.get(), &PageModel::languageChanged);
    }
    return made.get();
}

void Shell::open(int activity)
{
    if (!m_hasPupil) {
        return;
    }
    if (activity >= 0) {
        modelOf(activity);
    }
    GameModel *left = activity == m_current ? nullptr : game();
    m_current = activity;
    setSheet(Sheet::None);
    Q_EMIT pageChanged();
    // A visit from the map does not change the view that the game's own card opens.
    if (left && std::exchange(m_cameForTask, false)) {
        left->setView(m_launch.view);
    }
}

void Shell::openTask(const QString &gameId, const QString &taskId)
{
    const auto activity = static_cast<int>(gameIds().indexOf(gameId));
    if (activity >= 0) {
        m_sender = m_current;
        qobject_cast<GameModel *>(modelOf(activity))->showTask(taskId);
        open(activity);
        m_cameForTask = true;
    }
}

void Shell::openFile(const QString &path)
{
    if (!m_hasPupil) {
        m_launch.file = path;
        return;
    }
    for (auto activity = static_cast<int>(m_activities.size()) - 1; activity >= 0; --activity) {
        if (m_activities[activity]->opensFile(path)) {
            open(activity);
            model()->openFile(path);
            return;
        }
    }
}

void Shell::showView(int view)
{
    if (game()) {
        setSheet(Sheet::None);
        game()->setView(static_cast<GameModel::View>(view));
    }
}

void Shell::setSheet(Sheet sheet)
{
    sheet = m_hasPupil ? sheet : Sheet::WhoIsPlaying;
    const bool changed = std::exchange(m_sheet, sheet) != sheet;
    updateShowing();
    if (changed) {
        Q_EMIT sheetChanged();
    }
}

void Shell::setWindowCovered(bool covered)
{
    m_windowCovered = covered;
    updateShowing();
}

void Shell::updateShowing()
{
    for (const auto &made : m_models) {
        if (made) {
            made->setShowing(made.get() == model() && m_sheet == Sheet::None && !m_windowCovered);
        }
    }
}

bool Shell::handleKey(const KeyPress &press)
{
    if (m_sheet != Sheet::None) {
        if (press.key == Qt::Key_Escape) {
            setSheet(Sheet::None);
        }
        return press.key == Qt::Key_Escape;
    }
    if (model()) {
        return model()->handleKey(press);
    }
    const int activity = press.letter - '1';
    if (activity < 0 || activity >= m_activities.size()) {
        return false;
    }
    open(activity);
    return true;
}

} // namespace glassbox
