#include "ClassJson.h"

#include "CommonMistakes.h"

#include <QJsonArray>

namespace glassbox::marks {

namespace {

QJsonObject markJson(const TaskColumn &column, const Effort &effort, const Mark &mark)
{
    QJsonObject json{{"task", column.id},
                     {"set", column.set},
                     {"mark", StandingWords::id(standingOf(mark))},
                     {"tries", effort.tries},
                     {"hints", effort.hints}};
    if (mark && mark->verdict() != nullptr) {
        json["check"] = mark->verdict()->json;
    }
    if (mark && mark->problem() != nullptr) {
        json["error"] = mark->problem()->messageWithPlace();
    }
    return json;
}

QJsonObject pupilJson(const ClassWork &work, const PupilWork &pupil, const MarkRow &row)
{
    QStringList solved;
    QJsonArray marks;
    for (qsizetype at = 0; at < row.size(); ++at) {
        const Effort &effort = pupil.efforts.at(at);
        if (standingOf(row.at(at)) == Standing::Solved) {
            solved << work.columns.at(at).id;
        }
        if (row.at(at) || effort.tries > 0 || effort.hints > 0) {
            marks << markJson(work.columns.at(at), effort, row.at(at));
        }
    }
    solved.removeDuplicates();
    return {{"name", pupil.name},
            {"label", pupil.label},
            {"id", pupil.id},
            {"files", QJsonArray::fromStringList(pupil.files)},
            {"solved", QJsonArray::fromStringList(solved)},
            {"marks", marks}};
}

QJsonObject taskJson(const ClassWork &work, const QList<MarkRow> &rows, qsizetype at)
{
    QJsonArray mistakes;
    for (const CommonMistake &mistake : CommonMistakes::in(rows, at)) {
        QJsonArray pupils;
        for (const int pupil : mistake.pupils) {
            pupils << work.pupils.at(pupil).label;
        }
        mistakes << QJsonObject{{"text", mistake.sentence}, {"pupils", pupils}};
    }
    const TaskColumn &column = work.columns.at(at);
    return {{"id", column.id},
            {"title", column.title()},
            {"set", column.set},
            {"set_title", column.setTitle},
            {"marked", column.judge != nullptr},
            {"mistakes", mistakes}};
}

} // namespace

QJsonObject jsonOf(const ClassWork &work, const ClassMarks &marks)
{
    QJsonArray pupils;
    for (qsizetype at = 0; at < work.pupils.size(); ++at) {
        pupils << pupilJson(work, work.pupils.at(at), marks.rows.at(at));
    }
    QJsonArray tasks;
    for (qsizetype at = 0; at < work.columns.size(); ++at) {
        tasks << taskJson(work, marks.rows, at);
    }
    QJsonArray unreadable;
    QJsonObject causes;
    for (const auto &[file, cause] : work.unreadable) {
        unreadable << file;
        causes[file] = cause;
    }
    return {{"pupils", pupils},
            {"tasks", tasks},
            {"unreadable", unreadable},
            {"causes", causes},
            {"notes", QJsonArray::fromStringList(work.notes)},
            {"judged", qint64(marks.judgedAnswers)}};
}

} // namespace glassbox::marks
