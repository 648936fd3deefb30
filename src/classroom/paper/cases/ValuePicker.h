#pragma once

#include "PaperRun.h"
#include "Random.h"

namespace glassbox::paper {

/// Makes up cases for a program: small numbers, and those at which its tests turn.
class ValuePicker : public Supplier {
public:
    ValuePicker(const Specimen &specimen, Random &random);

    /// One run. With `triesWords`, a read that may take either gets a word, and not a number.
    Run run(bool triesWords);

    std::optional<QString> input(program::Machine &machine) override;
    std::optional<std::int64_t> draw(program::Machine &machine) override;

private:
    void findLandmarks(const program::Node &whole);
    task::CaseValue givenValue(std::size_t index);
    std::int64_t numberIn(const task::Domain *domain, const QList<std::int64_t> &landmarks);
    std::int64_t closeTo(const QList<std::int64_t> &landmarks);
    QString word(bool isLetter);

    const Specimen &m_specimen;
    Random &m_random;
    QList<std::int64_t> m_numbers;                  ///< Those in the program.
    QMap<std::size_t, QList<std::int64_t>> m_edges; ///< What each global is compared with.
    QStringList m_words;                            ///< Those that it compares with.
    QStringList m_wordHolders;    ///< The code that is compared with one of those.
    QList<std::int64_t> m_picked; ///< In this run.
    std::size_t m_reads = 0;
    bool m_triesWords = false;
};

/// Any of them, each as likely.
template <class List>
const auto &oneOf(const List &list, Random &random)
{
    return list[random.between(0, std::ssize(list) - 1)];
}

/// The same order for a seed on every platform, which `std::shuffle` does not give.
template <class List>
void shuffle(List &list, Random &random)
{
    for (auto last = std::ssize(list) - 1; last > 0; --last) {
        std::iter_swap(list.begin() + last, list.begin() + random.between(0, last));
    }
}

} // namespace glassbox::paper
