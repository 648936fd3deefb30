#include "MarksCsv.h"

namespace glassbox::marks {

namespace {

QString csvCellOf(Standing standing)
{
    switch (standing) {
    case Standing::Untried: return {};
    case Standing::Refused:
    case Standing::Wrong: return csv::number(std::int64_t{0});
    case Standing::Solved: return csv::number(std::int64_t{1});
    case Standing::Unmarked:
    case Standing::Undecided: break;
    }
    return csv::text(StandingWords::name(standing));
}

} // namespace

csv::Table MarksCsv::of(const ClassWork &work, const QList<MarkRow> &rows)
{
    QStringList headings{tr("Pupil"), tr("Solved")};
    for (const TaskColumn &column : work.columns) {
        const QString group = column.groupTitle();
        const bool needsGroup = !group.isEmpty() && group != column.title();
        headings << (needsGroup ? group + ": " + column.title() : column.title()).simplified();
    }
    csv::Table table(headings << tr("Tries") << tr("Hints") << tr("File"));

    for (qsizetype at = 0; at < rows.size(); ++at) {
        const PupilWork &pupil = work.pupils.at(at);
        QStringList cells{csv::text(pupil.label), csv::number(std::int64_t{solvedIn(rows.at(at))})};
        std::int64_t tries = 0;
        std::int64_t hints = 0;
        for (qsizetype column = 0; column < work.columns.size(); ++column) {
            cells << csvCellOf(standingOf(rows.at(at).at(column)));
            tries += pupil.efforts.at(column).tries;
            hints += pupil.efforts.at(column).hints;
        }
        table.addRow(cells << csv::number(tries) << csv::number(hints)
                           << csv::text(pupil.files.join(u", ")));
    }
    return table;
}

} // namespace glassbox::marks
