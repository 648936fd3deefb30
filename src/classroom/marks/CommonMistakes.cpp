#include "CommonMistakes.h"

#include <QHash>
#include <QJsonDocument>

#include <set>

namespace glassbox::marks {

QList<CommonMistake> CommonMistakes::in(const QList<MarkRow> &rows, qsizetype column)
{
    QList<CommonMistake> mistakes;
    QHash<QString, qsizetype> places;
    for (int pupil = 0; pupil < rows.size(); ++pupil) {
        const Mark mark = rows.at(pupil).value(column);
        if (standingOf(mark) != Standing::Wrong && standingOf(mark) != Standing::Refused) {
            continue;
        }
        // A program's sentence is worded by its notation, so only its case is compared.
        const QString sentence = sentenceOf(*mark);
        const bool isOfCase = mark->counterexample() != nullptr && mark->problem() == nullptr;
        const QString key = isOfCase ? QString::fromUtf8(
                                QJsonDocument(mark->verdict()->json["counterexample"].toObject())
                                    .toJson(QJsonDocument::Compact))
                                     : sentence;
        if (!places.contains(key)) {
            places.insert(key, mistakes.size());
            mistakes << CommonMistake{sentence};
        }
        mistakes[places[key]].pupils << pupil;
    }
    std::ranges::stable_sort(mistakes, std::greater(),
                             [](const CommonMistake &each) { return each.pupils.size(); });
    return mistakes;
}

/// Without the line, which differs from one pupil to the next.
QString CommonMistakes::sentenceOf(const JudgedAnswer &judged)
{
    const task::Counterexample *found = judged.counterexample();
    if (found != nullptr && found->fault == task::Fault::NeverEnds) {
        return tr("The program does not end.");
    }
    return judged.problem() != nullptr ? judged.problem()->message()
                                       : judged.summary().section(u'\n', 0, 0);
}

std::optional<task::Mistake::Kind> CommonMistakes::slipBehind(const task::Judge &judge,
                                                              const QList<Mark> &marks,
                                                              const Progress &progress)
{
    std::optional<task::Mistake::Kind> kind;
    for (const Mark &mark : std::set(marks.begin(), marks.end())) {
        const std::optional<task::Mistake> slip =
            mark->verdict() != nullptr && progress(0)
                ? judge.mistakeIn(mark->answer(), *mark->verdict(), progress)
                : std::nullopt;
        if (!slip || kind.value_or(slip->kind) != slip->kind) {
            return std::nullopt;
        }
        kind = slip->kind;
    }
    return kind;
}

QString CommonMistakes::nameOf(task::Mistake::Kind slip)
{
    using task::Mistake;
    switch (slip) {
    case Mistake::Boundary: return tr("Wrong where the two sides are equal");
    case Mistake::Comparison: return tr("The wrong comparison");
    case Mistake::AndOr: return tr("“And” and “or” mixed up");
    case Mistake::Negation: return tr("The opposite condition");
    case Mistake::OffByOne: return tr("Off by one");
    case Mistake::SwappedBranches: return tr("The branches swapped");
    case Mistake::SwappedAssignment: return tr("The sides of an assignment swapped");
    case Mistake::InsideLoop:
    case Mistake::OutsideLoop: break;
    }
    return tr("A line on the wrong side of a loop");
}

} // namespace glassbox::marks
