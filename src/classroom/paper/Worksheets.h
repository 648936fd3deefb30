#pragma once

#include "Exercises.h"

#include <QSet>

namespace glassbox::paper {

/// The copies of one worksheet. They are made in turn, so none depends on how many follow it.
class Worksheets {
public:
    static constexpr int mostCopies = 200;

    /// With no exercise, it is the subject's usual one, or else the first that suits it.
    static Result<std::unique_ptr<Worksheets>> make(const Subject &subject,
                                                    std::optional<Exercise> exercise, Seed seed);

    Worksheets(const Subject &subject, Exercise exercise, Seed seed);

    Exercise exercise() const { return m_exercise; }

    /// From 1. Once the program allows no other page, the earlier ones come round again.
    Page copy(int number);

    /// Says so if that happens within so many copies, and is otherwise empty.
    QString noteOnRepeats(int copies);

    /// With an empty path there is no key.
    Result<void> save(int copies, const QString &sheetsPath, const QString &keyPath);

private:
    Result<void> addPage();

    Dealer m_dealer;
    Exercise m_exercise;
    Seed m_seed;
    std::unique_ptr<PageMaker> m_maker;
    QList<Page> m_pages;
    QSet<QString> m_wordings;
    bool m_isExhausted = false;
};

} // namespace glassbox::paper
