#include "Worksheets.h"

#include "PaperWords.h"
#include "WriteFile.h"

#include <array>

namespace glassbox::paper {

Result<std::unique_ptr<Worksheets>> Worksheets::make(const Subject &subject,
                                                     std::optional<Exercise> exercise, Seed seed)
{
    QList<Exercise> kinds{exercise.value_or(subject.usual)};
    if (!exercise) {
        kinds += {Exercise::Trace, Exercise::Predict, Exercise::Truth};
    }
    QString refusal;
    for (const Exercise kind : std::as_const(kinds)) {
        auto sheets = std::make_unique<Worksheets>(subject, kind, seed);
        if (const auto &failure = sheets->m_dealer.failure()) {
            return refuse(PaperWords::tr("The program cannot be followed on paper. %1")
                              .arg(failure->messageWithLine()));
        }
        const Result<void> first = sheets->addPage();
        if (first) {
            return sheets;
        }
        refusal = refusal.isEmpty() ? first.error() : refusal;
    }
    return refuse(refusal);
}

Worksheets::Worksheets(const Subject &subject, Exercise exercise, Seed seed)
    : m_dealer(subject, seed)
    , m_exercise(exercise)
    , m_seed(seed)
{
    constexpr std::array makers{makeTracePages, makePredictPages, makeTruthPages, makeGapPages,
                                makeOrderPages};
    m_maker = makers.at(std::size_t(exercise))();
}

Result<void> Worksheets::addPage()
{
    const int attempts = m_pages.isEmpty() ? 2 : 30;
    QString refusal;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Result<Page> page = m_maker->make(m_dealer);
        if (page && !m_wordings.contains(page->wording())) {
            m_wordings += page->wording();
            m_pages += *page;
            return {};
        }
        refusal = page ? refusal : page.error();
    }
    return refuse(refusal);
}

Page Worksheets::copy(int number)
{
    while (m_pages.size() < number && !m_isExhausted) {
        m_isExhausted = !addPage();
    }
    Page page = m_pages.at((number - 1) % m_pages.size());
    page.sign(m_seed, number);
    return page;
}

QString Worksheets::noteOnRepeats(int copies)
{
    copy(copies);
    return m_pages.size() >= copies
               ? QString()
               : PaperWords::tr("The program gives only %Ln different sheet(s), so copies repeat.",
                                nullptr, int(m_pages.size()));
}

Result<void> Worksheets::save(int copies, const QString &sheetsPath, const QString &keyPath)
{
    QList<Page> pages;
    for (int number = 1; number <= copies; ++number) {
        pages += copy(number);
    }
    const QString &title = m_dealer.original().subject().title;
    return writeFile(sheetsPath, pdfOf(pages, title, false)).and_then([&] {
        return keyPath.isEmpty() ? Result<void>() : writeFile(keyPath, pdfOf(pages, title, true));
    });
}

} // namespace glassbox::paper
