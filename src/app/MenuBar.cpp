#include "MenuBar.h"

#include "Settings.h"
#include "Shell.h"

#include <QActionGroup>
#include <QKeyEvent>

namespace glassbox {

MenuBar::MenuBar(Shell &shell, Settings &settings, QWidget *parent)
    : QMenuBar(parent)
    , m_shell(shell)
    , m_settings(settings)
{
    addGameMenu();
    addViewMenu();
    addLanguageMenu();
    addHelpMenu();
}

bool MenuBar::triggerShortcut(const QKeyEvent &event)
{
    for (QAction *action : findChildren<QAction *>()) {
        if (!event.isAutoRepeat() && action->shortcuts().contains(event.keyCombination())) {
            action->trigger();
            return true;
        }
    }
    return false;
}

void MenuBar::keepUpdated(const std::function<void()> &update)
{
    update();
    connect(&m_shell, &Shell::pageChanged, this, update);
    connect(&m_shell, &Shell::languageChanged, this, update);
}

QMenu *MenuBar::addTitledMenu(const Wording &title)
{
    QMenu *menu = addMenu(QString());
    keepUpdated([=] { menu->setTitle(title()); });
    connect(menu, &QMenu::aboutToShow, this, [this] { Q_EMIT menuOpenChanged(true); });
    connect(menu, &QMenu::aboutToHide, this, [this] { Q_EMIT menuOpenChanged(false); });
    return menu;
}

QAction *MenuBar::addItem(QMenu *menu, const Wording &text, const QList<QKeySequence> &keys,
                          const std::function<void()> &act)
{
    QAction *action = menu->addAction(QString());
    window()->addAction(action); // So that its keys work while the Projector hides the menus.
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    keepUpdated([=] { action->setText(text()); });
    connect(action, &QAction::triggered, this, act);
    return action;
}

void MenuBar::addGameMenu()
{
    QMenu *menu = addTitledMenu([] { return tr("&Game"); });
    addItem(
        menu, [] { return tr("Home"); }, {Qt::CTRL | Qt::Key_H, Qt::ALT | Qt::Key_Home},
        [this] { m_shell.goHome(); });
    const qsizetype count = m_shell.activities().size();
    for (int activity = 0; activity < count; ++activity) {
        addItem(
            menu, [this, activity] { return m_shell.activities().at(activity).title; },
            {QKeyCombination(Qt::ControlModifier, static_cast<Qt::Key>(Qt::Key_1 + activity))},
            [this, activity] { m_shell.open(activity); });
    }
    // Ctrl+O is the Workshop's, for programs alone.
    addItem(
        menu, [] { return tr("Open a file…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this] { Q_EMIT fileWanted(); });
    menu->addSeparator();
    addItem(
        menu, [] { return tr("Who is playing?"); }, {Qt::CTRL | Qt::Key_P},
        [this] { m_shell.askWhoIsPlaying(); });
    QAction *sound = addItem(
        menu, [] { return tr("Sound"); }, {Qt::CTRL | Qt::Key_M},
        [this] { m_settings.setSound(!m_settings.sound()); });
    sound->setCheckable(true);
    sound->setChecked(m_settings.sound());
    connect(&m_settings, &Settings::soundChanged, sound,
            [this, sound] { sound->setChecked(m_settings.sound()); });
    addItem(
        menu, [] { return tr("Settings"); }, {Qt::CTRL | Qt::Key_Comma},
        [this] { m_shell.setSheet(Shell::Sheet::Preferences); });
    menu->addSeparator();
    addItem(
        menu, [] { return tr("Quit"); }, {Qt::CTRL | Qt::Key_Q}, [this] { window()->close(); });
}

void MenuBar::addViewMenu()
{
    QMenu *menu = addTitledMenu([] { return tr("&View"); });
    const QList<Wording> views = {[] { return tr("Play"); }, [] { return tr("Look inside"); },
                                  [] { return tr("Write your own"); }};
    auto *group = new QActionGroup(this);
    for (int view = 0; view < views.size(); ++view) {
        QAction *action = addItem(menu, views[view], {Qt::Key_F2 + view},
                                  [this, view] { m_shell.showView(view); });
        action->setCheckable(true);
        group->addAction(action);
        keepUpdated([this, action, view] {
            const GameModel *model = m_shell.game();
            action->setEnabled(model);
            action->setChecked(model && static_cast<int>(model->view()) == view);
        });
    }
    menu->addSeparator();
    const auto resizeText = [this](int direction) {
        if (!m_settings.projector()) { // It has a size of its own.
            m_settings.setTextPercent(m_settings.textPercent()
                                      + direction * Settings::textPercentStep);
        }
    };
    addItem(
        menu, [] { return tr("Larger text"); }, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [=] { resizeText(1); });
    addItem(
        menu, [] { return tr("Smaller text"); }, {Qt::CTRL | Qt::Key_Minus},
        [=] { resizeText(-1); });
    addItem(
        menu, [] { return tr("Full screen"); }, {Qt::Key_F11},
        [this] { Q_EMIT fullScreenToggled(); });
    addItem(
        menu, [] { return tr("Projector"); }, {Qt::Key_F6},
        [this] { m_settings.setProjector(!m_settings.projector()); });
}

void MenuBar::addLanguageMenu()
{
    QMenu *menu = addTitledMenu([] { return tr("&Language"); });
    const QStringList codes = Settings::languageCodes();
    const QStringList names = Settings::languageNames();
    for (const QString &code : codes) {
        QAction *action = addItem(
            menu, [name = names[codes.indexOf(code)]] { return name; }, {},
            [this, code] { m_settings.setLanguage(code); });
        action->setCheckable(true);
        // Ticked as the menu opens, since a language with no font is refused after its click.
        connect(menu, &QMenu::aboutToShow, action,
                [=] { action->setChecked(Settings::language() == code); });
    }
}

void MenuBar::addHelpMenu()
{
    QMenu *menu = addTitledMenu([] { return tr("&Help"); });
    addItem(
        menu, [] { return tr("How to play"); }, {Qt::Key_F1},
        [this] {
            const bool open = m_shell.sheet() == Shell::Sheet::HowToPlay;
            m_shell.setSheet(open ? Shell::Sheet::None : Shell::Sheet::HowToPlay);
        });
    addItem(
        menu, [] { return tr("About Glassbox"); }, {}, [this] { Q_EMIT aboutRequested(); });
}

} // namespace glassbox
