#include "SolveModel.h"

#include "Game.h"

#include <QQmlEngine>

namespace glassbox::classroom {

SolveModel::SolveModel(PageModel &owner, write::Challenge challenge, write::Terms terms,
                       const Game *game)
    : m_game(challenge.task.cases ? nullptr : game)
    , m_write(*this, withErrand(std::move(terms)), std::move(challenge), m_game)
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    setView(View::Write);
    setShowing(owner.isShowing());
    connect(&owner, &PageModel::showingChanged, this,
            [this, &owner] { setShowing(owner.isShowing()); });
    connect(&owner, &PageModel::languageChanged, this, &PageModel::languageChanged);
    connect(this, &PageModel::announced, &owner, &PageModel::announced);
    connect(m_write.errand(), &path::Errand::ended, this, &SolveModel::end);
}

Result<std::unique_ptr<SolveModel>> SolveModel::tryOut(PageModel &owner, const task::Task &task,
                                                       const task::JudgeMaker &judges)
{
    return task::judgeFor(task, judges).map([&](const task::JudgePointer &judge) {
        return std::make_unique<SolveModel>(owner, write::Challenge{task, judge}, write::Terms(),
                                            nullptr);
    });
}

void SolveModel::end()
{
    m_write.errand()->disconnect(this);
    setShowing(false); // Which saves what was typed last.
    Q_EMIT ended();
}

write::Terms SolveModel::withErrand(write::Terms terms)
{
    if (terms.errand == nullptr) {
        terms.errand = &m_ownErrand;
    }
    return terms;
}

QUrl SolveModel::page() const
{
    const QString module = "Glassbox.Solve";
    if (m_write.isTrying()) {
        return qmlFileOf(m_game ? m_game->qmlModule() : module, "TrialView");
    }
    return qmlFileOf(module, m_write.pageName().isEmpty() ? "WriteView" : "ExerciseView");
}

bool SolveModel::handleKey(const KeyPress &press)
{
    return m_write.isTrying() && m_write.trial()->handleKey(press);
}

} // namespace glassbox::classroom
