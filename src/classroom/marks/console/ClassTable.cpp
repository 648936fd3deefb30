#include "ClassTable.h"

#include "CommonMistakes.h"
#include "Numbers.h"

#include <QRegularExpression>

namespace glassbox::marks {

namespace {

constexpr qsizetype signsInABlock = 5;
constexpr QLatin1String signs(".-!x?+"); ///< In the order of `Standing`.

/// Other people's text must not steer the terminal.
QString harmless(QString text)
{
    static const QRegularExpression controls(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return text.replace(controls, " ");
}

} // namespace

void ClassTable::print(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out)
{
    if (rows.isEmpty()) {
        out << tr("There are no hand-ins to mark in this folder.") << '\n';
    } else {
        printGrid(work, rows, out);
        printTasks(work, rows, out);
    }
    if (!work.remarks().isEmpty()) {
        out << '\n';
        printRemarks(work, out);
    }
}

void ClassTable::printRemarks(const ClassWork &work, QTextStream &out)
{
    for (const QString &remark : work.remarks()) {
        out << harmless(remark) << '\n';
    }
}

// The name comes last, since no count of characters says how wide a terminal draws Bengali.
void ClassTable::printGrid(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out)
{
    const QString total = formatDigits(work.columns.size());
    QString ruler;
    for (qsizetype column = 0; column < work.columns.size(); column += signsInABlock) {
        ruler += formatDigits(column + 1).leftJustified(signsInABlock + 1);
    }
    out << ruler.trimmed() << '\n';
    for (qsizetype pupil = 0; pupil < rows.size(); ++pupil) {
        const MarkRow &row = rows.at(pupil);
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool beginsBlock = column > 0 && column % signsInABlock == 0;
            out << (beginsBlock ? " " : "") << signs.at(qsizetype(standingOf(row.at(column))));
        }
        out << formatDigits(solvedIn(row)).rightJustified(total.size() + 2) << '/' << total << "  "
            << harmless(work.pupils.at(pupil).label) << '\n';
    }
    QStringList legend;
    for (qsizetype at = 0; at < signs.size(); ++at) {
        legend.prepend(QString("%1 %2").arg(signs.at(at)).arg(StandingWords::name(Standing(at))));
    }
    out << '\n' << legend.join(u"   ") << "\n\n";
}

void ClassTable::printTasks(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out)
{
    constexpr qsizetype mostMistakes = 3;
    const QString total = formatDigits(rows.size());
    const qsizetype width = formatDigits(work.columns.size()).size();
    for (qsizetype at = 0; at < work.columns.size(); ++at) {
        const TaskColumn &column = work.columns.at(at);
        const auto solved = std::ranges::count(
            rows, Standing::Solved, [at](const MarkRow &row) { return standingOf(row.at(at)); });
        const QString group = column.groupTitle();
        out << formatDigits(at + 1).rightJustified(width) << '.'
            << (column.judge ? formatDigits(solved) : QString("-")).rightJustified(total.size() + 2)
            << '/' << total << "  "
            << harmless(group.isEmpty() ? column.title() : group + ": " + column.title()) << '\n';
        for (const CommonMistake &mistake : CommonMistakes::in(rows, at).mid(0, mostMistakes)) {
            out << QString(width + 2 * total.size() + 8, u' ')
                << formatDigits(mistake.pupils.size()) << "× " << harmless(mistake.sentence)
                << '\n';
        }
    }
}

} // namespace glassbox::marks
