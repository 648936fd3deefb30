#include "AnswerReview.h"

#include "CommonMistakes.h"
#include "Limits.h"
#include "Numbers.h"
#include "ProgramJudge.h"

namespace glassbox::marks {

AnswerReview::AnswerReview(const MarkGrid &grid, QObject *parent)
    : QObject(parent)
    , m_grid(grid)
{
}

void AnswerReview::open()
{
    close();
    m_pupil = m_grid.work()->pupils.at(m_grid.row());
    m_task = m_grid.work()->columns.at(m_grid.column());
    m_effort = m_pupil.efforts.at(m_grid.column());
    m_mark = m_grid.markAt(m_grid.row(), m_grid.column());
    m_slip.reset();
    m_run = stage();
    if (standingOf(m_mark) == Standing::Wrong) {
        m_runner.start(
            [judge = m_task.judge, mark = m_mark](const Progress &progress) {
                return judge->mistakeIn(mark->answer(), *mark->verdict(), progress);
            },
            [this](const std::optional<task::Mistake> &found) {
                m_slip = found;
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

void AnswerReview::close()
{
    m_runner.cancel();
    m_inspector.player()->pause();
}

void AnswerReview::retranslate()
{
    m_inspector.retranslate();
    Q_EMIT changed();
}

AnswerReview::Run AnswerReview::stage()
{
    if (!m_mark || !m_task.judge) {
        return Run::Nothing;
    }
    if (const auto *terms = dynamic_cast<const task::ProgramJudge *>(m_task.judge.get())) {
        program::Checked<program::Tree> tree = terms->treeOf(m_mark->answer());
        if (!tree) {
            return Run::Nothing;
        }
        const task::Counterexample *found = m_mark->counterexample();
        if (found == nullptr) {
            m_recording.openProgram(*std::move(tree), terms->rules(), m_task.task->example);
            return Run::Example;
        }
        m_recording.openProgram(*std::move(tree), terms->rules(), *found);
        m_inspector.player()->seek(double(m_recording.reachParting(*found)));
        return Run::Counterexample;
    }
    std::optional<task::WrongRun> calls =
        standingOf(m_mark) == Standing::Wrong
            ? m_task.judge->wrongRunOf(m_mark->answer(), *m_mark->verdict())
            : std::nullopt;
    if (!calls) {
        return Run::Nothing;
    }
    m_inspector.player()->seek(double(m_recording.openCalls(*std::move(calls))));
    return Run::Calls;
}

QString AnswerReview::files() const
{
    return QDir::toNativeSeparators(m_pupil.files.join(u", "));
}

QString AnswerReview::summary() const
{
    return !m_mark ? QString() : m_task.judge ? m_mark->summary() : m_task.whyUnmarked();
}

QString AnswerReview::slip() const
{
    //: %2 names a mistake, such as "Off by one".
    return m_slip ? tr("Line %1: %2")
                        .arg(formatDigits(m_slip->line), CommonMistakes::nameOf(m_slip->kind))
                  : QString();
}

bool AnswerReview::claimFails() const
{
    const Standing found = standingOf(m_mark);
    return m_effort.claimsSolved && m_task.judge && found < Standing::Undecided;
}

/// No more than a reader takes, since a hand-in may hold megabytes.
QString AnswerReview::code() const
{
    return m_mark ? m_mark->answer().text.left(program::mostTextBytes) : QString();
}

int AnswerReview::dialect() const
{
    return m_mark ? int(task::dialectOf(m_mark->answer().notation)) : 0;
}

program::Span AnswerReview::problemPlace() const
{
    const program::Problem *problem = m_mark ? m_mark->problem() : nullptr;
    return problem != nullptr ? problem->place.value_or(program::Span()) : program::Span();
}

} // namespace glassbox::marks
