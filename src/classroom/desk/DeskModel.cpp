#include "DeskModel.h"

#include <QQmlEngine>

namespace glassbox::classroom {

DeskModel::DeskModel(QList<DeskTab> tabs, SaveFolder &saves, task::JudgeMaker judges,
                     std::optional<Seed> seed)
    : m_tabs(std::move(tabs))
    , m_shelf(saves)
    , m_desk{saves, m_shelf, std::move(judges), seed}
    , m_models(m_tabs.size())
{
    connect(this, &PageModel::showingChanged, this, &DeskModel::updateShowing);
}

QStringList DeskModel::titles() const
{
    QStringList all;
    for (const DeskTab &each : m_tabs) {
        all << each.title();
    }
    return all;
}

QStringList DeskModel::icons() const
{
    QStringList all;
    for (const DeskTab &each : m_tabs) {
        all << each.icon;
    }
    return all;
}

void DeskModel::setCurrent(int index)
{
    if (index != m_current && index >= 0 && index < m_tabs.size()) {
        m_current = index;
        updateShowing();
        Q_EMIT tabChanged();
    }
}

void DeskModel::showTab(const QString &id)
{
    setCurrent(int(std::ranges::find(m_tabs, id, &DeskTab::id) - m_tabs.begin()));
}

PageModel *DeskModel::tab()
{
    std::unique_ptr<PageModel> &made = m_models.at(m_current);
    if (!made) {
        made = m_tabs.at(m_current).makeModel(m_desk);
        made->setShowing(isShowing());
        QQmlEngine::setObjectOwnership(made.get(), QQmlEngine::CppOwnership);
        connect(made.get(), &PageModel::pageChanged, this, &DeskModel::tabChanged);
        connect(made.get(), &PageModel::announced, this, &PageModel::announced);
        connect(this, &PageModel::languageChanged, made.get(), &PageModel::languageChanged);
    }
    return made.get();
}

QUrl DeskModel::tabPage()
{
    return qmlFileOf(m_tabs.at(m_current).qmlModule, tab()->pageName());
}

void DeskModel::openFile(const QString &path)
{
    for (const DeskTab &each : std::as_const(m_tabs)) {
        if (each.opensFile && each.opensFile(path)) {
            showTab(each.id);
            tab()->openFile(path);
            return;
        }
    }
}

void DeskModel::updateShowing()
{
    for (int index = 0; index < m_tabs.size(); ++index) {
        if (m_models[index]) {
            m_models[index]->setShowing(isShowing() && index == m_current);
        }
    }
}

} // namespace glassbox::classroom
