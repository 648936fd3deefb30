#pragma once

#include "Gate.h"
#include "PaperBlock.h"
#include "Random.h"
#include "Subject.h"

namespace glassbox::paper {

/// A condition with AND, OR or NOT, over the names and the comparisons in it: its atoms.
class Condition {
public:
    static constexpr int mostAtoms = 4;

    /// Each once, but for those with too many atoms.
    static QList<Condition> allIn(const Subject &subject);

    const QString &text() const { return m_text; }
    int rowCount() const { return 1 << m_atoms.size(); }

    /// The whole program as it is, and with each NOT of this left out, and each AND or OR swapped.
    const QStringList &variedPrograms() const { return m_varied; }

    /// Its rows are in a seeded order, and so many columns lead up to that of the whole.
    Block table(qsizetype mostSteps, Random &random) const;

private:
    struct Part {
        QString text;
        logic::Gate gate;
    };

    Condition(const Subject &subject, const program::Node &whole);

    static void find(const Subject &subject, const program::Node &whole, QList<Condition> &found);
    program::Node overAtoms(const Subject &subject, const program::Node &whole);
    void vary(const Subject &subject, const program::Node &node);

    program::Dialect m_dialect;
    QString m_text;
    QStringList m_atoms;
    QList<Part> m_parts; ///< From the inside out.
    QStringList m_varied;
    bool m_isSound = true;
};

} // namespace glassbox::paper
