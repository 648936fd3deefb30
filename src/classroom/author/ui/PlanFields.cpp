#include "PlanFields.h"

#include "Read.h"
#include "SaveField.h"

#include <QJsonArray>

namespace glassbox::classroom {

namespace {

QJsonObject fieldsOfCode(const task::Submission &code)
{
    return {{"text", code.text}, {"notation", idOf(code.notation)}};
}

task::Submission codeInField(const SaveField &in)
{
    return {in["text"].text(),
            task::notationOf(program::Dialect(in["notation"].choice(program::dialectIds())))};
}

} // namespace

QJsonObject fieldsOfPlan(const TaskPlan &plan)
{
    QJsonObject fields{{"title", plan.title},
                       {"text", plan.text},
                       {"hints", QJsonArray::fromStringList(plan.hints)},
                       {"starter", fieldsOfCode(plan.starter)},
                       {"solution", fieldsOfCode(plan.model.solution)},
                       {"inputs", plan.model.inputs}};
    if (plan.model.compared) {
        fields["compare"] = task::comparedIds().at(int(*plan.model.compared));
    }
    return fields;
}

std::optional<TaskPlan> planInFields(const QJsonObject &fields)
{
    if (fields.isEmpty()) {
        return TaskPlan();
    }
    const SaveField in(fields);
    TaskPlan plan{.title = in["title"].text(),
                  .text = in["text"].text(),
                  .starter = codeInField(in["starter"]),
                  .model = {codeInField(in["solution"]), in["inputs"].text()}};
    for (const SaveField &hint : in["hints"].items()) {
        plan.hints << hint.text();
    }
    if (!in["compare"].isAbsent()) {
        plan.model.compared = task::Compared(in["compare"].choice(task::comparedIds()));
        in.require(ModelStudy::comparisons().contains(*plan.model.compared));
    }
    return in.ifSound(plan);
}

} // namespace glassbox::classroom
