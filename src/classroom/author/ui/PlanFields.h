#pragma once

#include "TaskPlan.h"

namespace glassbox::classroom {

// A plan as a draft in the save `task-draft`.

QJsonObject fieldsOfPlan(const TaskPlan &plan);

/// No fields at all are a new plan.
std::optional<TaskPlan> planInFields(const QJsonObject &fields);

} // namespace glassbox::classroom
