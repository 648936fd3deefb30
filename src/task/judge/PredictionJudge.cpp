#include "PredictionJudge.h"

#include "CaseReplay.h"
#include "CodeWords.h"
#include "Numbers.h"

namespace glassbox::task {

namespace {

QStringList partsOfChoice(const QString &choice)
{
    QStringList parts =
        withLatinDigits(choice).normalized(QString::NormalizationForm_C).split(u',');
    for (QString &part : parts) {
        part = part.simplified();
    }
    return parts;
}

bool isSpellingOf(const QString &typed, const QString &english)
{
    return (otherSpellingsOf(english) << english).contains(typed, Qt::CaseInsensitive);
}

QString inLocalWords(const QString &choice)
{
    QStringList parts = partsOfChoice(choice);
    std::ranges::transform(parts, parts.begin(), localWord);
    return parts.join(u", ");
}

} // namespace

PredictionJudge::PredictionJudge(const Task &task)
    : ProgramJudge(task)
    , m_choices(task.choices)
{
    const QString outcome = outcomeOf(task);
    m_right = choiceOf(outcome);
    if (m_right < 0) {
        task.fields.refuse(
            "choices",
            tr("The program gives “%1”, which is none of the choices.").arg(excerpt(outcome)));
    }
}

/// The compared variables at the end, or else the printed lines, with commas between them.
QString PredictionJudge::outcomeOf(const Task &task) const
{
    constexpr int mostSteps = 100'000;
    program::Machine machine = CaseReplay::machineFor(program::Program(model()), task.example);
    CaseReplay replay(task.example);
    for (bool goesOn = replay.settle(machine); goesOn && machine.steps() < mostSteps;) {
        goesOn = replay.step(machine);
    }
    if (machine.run(0) != program::Stop::Finished) {
        task.fields.refuse("program", tr("The program does not reach its end with this example."));
    }
    if (rules().compared != Compared::Variables) {
        return QString::fromStdString(machine.takeOutput()).trimmed().replace(u'\n', QString(", "));
    }
    QStringList values;
    for (std::size_t at = 0; at < rules().given.size(); ++at) {
        if (rules().given[at].isCompared) {
            values += machine.shown(machine.global(int(at)));
        }
    }
    return values.join(u", ");
}

qsizetype PredictionJudge::choiceOf(const QString &answer) const
{
    const QStringList typed = partsOfChoice(answer);
    const auto found = std::ranges::find_if(m_choices, [&](const QString &choice) {
        return std::ranges::equal(typed, partsOfChoice(choice), isSpellingOf);
    });
    return found == m_choices.end() ? -1 : found - m_choices.begin();
}

program::Checked<program::Tree> PredictionJudge::treeOf(const Submission & /*answer*/) const
{
    return model();
}

Outcome PredictionJudge::check(const Submission &answer, const Progress & /*progress*/) const
{
    const qsizetype chosen = choiceOf(answer.text);
    if (chosen == m_right) {
        return Verdict{true, [] { return tr("Yes, that is what the program does!"); },
                       verdictJson("right", 1)};
    }
    return Verdict{
        .summary =
            [chosen] {
                return chosen < 0 ? tr("Pick one of the choices.")
                                  : tr("The program does something else. Follow it line by line.");
            },
        .json = wrongJson(1, {}, m_choices[m_right], excerpt(answer.text.trimmed())),
        .wrongCase =
            [got = chosen < 0 ? excerpt(answer.text) : m_choices[chosen],
             right = m_choices[m_right]] {
                return tr("The choice is “%1”, but the program gives “%2”.")
                    .arg(inLocalWords(got), inLocalWords(right));
            }};
}

} // namespace glassbox::task
