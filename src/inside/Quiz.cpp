#include "Quiz.h"

namespace glassbox::inside {

bool Quiz::ask(const Moment &next, const QList<LineId> &unpredictable)
{
    dismiss();
    if (unpredictable.contains(next.line)) {
        return false;
    }
    if (next.condition) {
        m_question = {next.line, -1, *next.condition};
        return true;
    }
    for (qsizetype variable = 0; variable < next.after.size(); ++variable) {
        if (next.changed(variable) && next.after[variable] != Value()) {
            m_question = {next.line, variable, next.after[variable]};
            return true;
        }
    }
    return false;
}

void Quiz::answer(const Value &given)
{
    m_given = given;
    m_expected = m_question->answer;
    m_question.reset();
    if (given == Value()) {
        m_verdict = Verdict::Shown;
        return;
    }
    m_verdict = given == m_expected ? Verdict::Right : Verdict::Wrong;
    m_answered += 1;
    m_right += m_verdict == Verdict::Right ? 1 : 0;
}

void Quiz::dismiss()
{
    m_question.reset();
    m_verdict = Verdict::None;
}

} // namespace glassbox::inside
