#include "Judge.h"

#include "PredictionJudge.h"
#include "Read.h"

#include <QJsonArray>

namespace glassbox::task {

program::Checked<program::Tree> Judge::treeOf(const Submission &answer) const
{
    return program::readProgram(answer.text, dialectOf(answer.notation));
}

Result<JudgePointer> judgeFor(const Task &task, const JudgeMaker &ofGame, int threads)
{
    try {
        if (task.form == Form::Predict) {
            return std::make_shared<const PredictionJudge>(task);
        }
        return task.cases ? std::make_shared<const ProgramJudge>(task, threads) : ofGame(task);
    } catch (const TaskError &error) {
        return refuse(error.message);
    }
}

QJsonObject verdictJson(const char *verdict, qint64 cases)
{
    return {{"verdict", verdict}, {"cases", cases}, {"counterexample", QJsonValue()}};
}

QJsonObject wrongJson(qint64 cases, const QJsonObject &given, const QString &expected,
                      const QString &got)
{
    QJsonObject json = verdictJson("wrong", cases);
    json["counterexample"] = QJsonObject{{"given", given},
                                         {"inputs", QJsonArray()},
                                         {"draws", QJsonArray()},
                                         {"expected", QJsonArray{expected}},
                                         {"got", QJsonArray{got}}};
    return json;
}

} // namespace glassbox::task
