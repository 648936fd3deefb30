#include "ProgramRun.h"

#include "Numbers.h"
#include "TrialRecording.h"

namespace glassbox::classroom {

ProgramRun::ProgramRun(GameModel &host, const task::Task &task)
    : QObject(&host)
    , m_rules(task.cases.value_or(task::CaseRules()))
    , m_case{.given = task.example.given}
    , m_recording(inside::SourceCode(program::Tree{.text = {}, .main = {program::Kind::Block}}))
{
    connect(&host, &GameModel::showingChanged, this,
            [this, &host] { m_inspector.player()->setShowing(host.isShowing()); });
    connect(&host, &GameModel::viewChanged, this, &ProgramRun::stop);
    connect(&host, &GameModel::languageChanged, &m_inspector, &inside::Inspector::retranslate);
}

QList<GivenValue> ProgramRun::given() const
{
    QList<GivenValue> all;
    for (std::size_t at = 0; at < m_case.given.size(); ++at) {
        const task::Domain &values = m_rules.given[at].values;
        QStringList words;
        for (std::uint64_t rank = 0; values.hasWords() && rank < values.size(); ++rank) {
            words << task::textOf(values.at(rank));
        }
        all << GivenValue{m_rules.given[at].name, words, task::textOf(m_case.given[at])};
    }
    return all;
}

bool ProgramRun::give(int index, const QString &text)
{
    using Limits = std::numeric_limits<std::int32_t>; // As a given variable is in C.
    task::CaseValue &value = m_case.given.at(std::size_t(index));
    if (std::holds_alternative<QString>(value)) {
        value = text;
    } else if (const Result<qint64> number = parseWholeNumber(text, Limits::min(), Limits::max())) {
        value = std::int64_t(*number);
    } else {
        return false;
    }
    // NOLINTNEXTLINE(readability-misleading-indentation): it takes the empty macro for an indent.
    Q_EMIT givenChanged();
    return true;
}

void ProgramRun::play(program::Tree tree)
{
    inside::Recording::Start from = write::startOfCase(m_rules, m_case);
    from.seed = freshSeed();
    m_recording.open(inside::SourceCode(std::move(tree)), from);
    m_inspector.player()->play();
    Q_EMIT started();
}

} // namespace glassbox::classroom
