#include "Rivals.h"

namespace glassbox::paper {

bool Rivals::isHandy(const Question &question)
{
    constexpr int mostSteps = 60;
    constexpr int mostLines = 10;
    constexpr int mostLetters = 200;
    constexpr std::size_t mostValues = 8;
    const Run &run = *question.run;
    const QString output = run.output();
    return run.hasEnded && run.steps <= mostSteps && output.count(u'\n') < mostLines
           && output.size() <= mostLetters
           && run.values.inputs.size() + run.values.draws.size() <= mostValues
           && std::ranges::none_of(run.results,
                                   [](const QString &value) { return value.endsWith(u'…'); });
}

QList<Question> Rivals::firstExamples(Dealer &dealer)
{
    QList<Question> examples;
    dealer.beginSheet();
    while (examples.size() < (dealer.isClosed() ? 1 : 3)) {
        const std::optional<Question> question = dealer.offer(isHandy);
        if (!question) {
            break;
        }
        dealer.take(*question);
        examples += *question;
    }
    return examples;
}

bool Rivals::ruleOut(const QString &rival, const Dealer &dealer, QList<Question> &examples)
{
    const Specimen &specimen = *examples.first().specimen;
    if (!m_read.contains(rival)) {
        program::Checked<program::Tree> tree = specimen.subject().read(rival);
        m_read[rival] = tree ? std::optional(program::Program(*std::move(tree))) : std::nullopt;
    }
    const std::optional<program::Program> program = m_read.value(rival);
    const auto tellsApart = [&](const Question &question) {
        return !program || !specimen.isMatchedBy(*program, *question.run);
    };
    if (std::ranges::any_of(examples, tellsApart)) {
        return true;
    }
    for (const Run &run : dealer.runsOf(specimen)) {
        const Question question{&specimen, &run};
        if (examples.size() < mostExamples && isHandy(question) && tellsApart(question)) {
            examples += question;
            return true;
        }
    }
    return false;
}

} // namespace glassbox::paper
