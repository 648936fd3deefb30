#include "Narrator.h"

#include "Numbers.h"

namespace glassbox::inside {

Narrator::Narrator(const Player &player, const Printout &printout)
    : m_player(player)
    , m_printout(printout)
{
}

QString Narrator::place() const
{
    if (m_now.line == noLine) {
        return m_now.eventNumber == 0 ? tr("Start") : historyStart();
    }
    //: %1 is an event, such as "Update 80".
    return tr("%1 · line %2")
        .arg(m_player.recording()->eventNameAt(m_player.position()), numberOf(m_now.line));
}

QString Narrator::sentence() const
{
    return m_now.line == noLine ? QString() : m_player.recording()->sentenceAt(m_player.position());
}

QString Narrator::prompt() const
{
    const bool wanted = m_now.line == noLine || !m_player.canGoForward();
    return wanted && m_player.recording() ? m_player.recording()->promptAt(m_player.position())
                                          : QString();
}

QStringList Narrator::working() const
{
    if (!m_now.condition || asking()) {
        return {};
    }
    const QString result = m_printout.show(*m_now.condition);
    QStringList stages{m_printout.testOf(m_now.line),
                       m_printout.filledTestOf(m_now.line, m_now.after), result};
    stages.removeAll(QString());
    stages.removeDuplicates();
    return stages;
}

int Narrator::truth() const
{
    return m_now.condition && !asking() ? int{*m_now.condition} : -1;
}

QVariantList Narrator::variables() const
{
    QVariantList variables;
    for (qsizetype variable = 0; variable < m_now.after.size(); ++variable) {
        variables << QVariantMap{
            {QStringLiteral("name"), m_printout.nameOf(variable)},
            {QStringLiteral("value"), m_printout.show(m_now.after[variable])},
            {QStringLiteral("before"), m_printout.show(m_now.before[variable])},
            {QStringLiteral("changed"), m_now.changed(variable) && !asking()}};
    }
    return variables;
}

QString Narrator::historyStart() const
{
    const Recording *recording = m_player.recording();
    const auto forgotten = recording ? recording->momentAt(recording->first()).eventNumber : 0;
    if (forgotten == 0) {
        return {};
    }
    //: %1 is an event, such as "Update 80". Older events are no longer kept.
    return tr("History starts at: %1").arg(recording->eventNameAt(recording->first() + 1));
}

QStringList Narrator::truthNames() const
{
    return {m_printout.show(false), m_printout.show(true)};
}

QString Narrator::question() const
{
    const auto &question = m_player.quiz().question();
    if (!question) {
        return {};
    }
    const QString number = numberOf(question->line);
    if (question->variable >= 0) {
        //: %2 is the name of a variable.
        return tr("Line %1 runs next. What will %2 be after it?")
            .arg(number, m_printout.nameOf(question->variable));
    }
    const QString test = m_printout.testOf(question->line);
    return test.isEmpty() ? tr("Line %1 runs next. Will it give true or false?").arg(number)
                          : tr("Line %1 runs next. True or false: %2").arg(number, test);
}

bool Narrator::asksTruth() const
{
    return asking() && m_player.quiz().question()->wantsTruth();
}

double Narrator::askedValue() const
{
    const Value value = m_now.after.value(asking() ? m_player.quiz().question()->variable : -1);
    const auto *number = std::get_if<std::int64_t>(&value);
    return number ? static_cast<double>(*number) : 0;
}

QString Narrator::feedback() const
{
    const Quiz &quiz = m_player.quiz();
    const QString expected = m_printout.show(quiz.expected());
    switch (quiz.verdict()) {
    case Quiz::Verdict::Right: return tr("Right! The answer is %1.").arg(expected);
    case Quiz::Verdict::Wrong:
        return tr("Not quite. You said %1, and the answer is %2.")
            .arg(m_printout.show(quiz.given()), expected);
    case Quiz::Verdict::Shown: return tr("The answer is %1.").arg(expected);
    case Quiz::Verdict::None: break;
    }
    return {};
}

QString Narrator::score() const
{
    const Quiz &quiz = m_player.quiz();
    if (quiz.answered() == 0) {
        return {};
    }
    return tr("%1 of %2 right").arg(formatDigits(quiz.right()), formatDigits(quiz.answered()));
}

QString Narrator::spoken() const
{
    if (asking()) {
        return question();
    }
    QStringList parts{
        feedback(), m_player.atBreakpoint() ? tr("Stopped at a breakpoint.") : QString(),
        place(),    working().join(u" → "),
        sentence(), prompt()};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void Narrator::refresh()
{
    m_now = m_player.recording()->momentAt(m_player.position());
    Q_EMIT changed();
}

QString Narrator::numberOf(LineId line) const
{
    return formatDigits(m_printout.indexOf(line) + 1);
}

} // namespace glassbox::inside
