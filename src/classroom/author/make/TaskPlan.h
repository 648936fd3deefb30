#pragma once

#include "ModelStudy.h"
#include "SetWork.h"

namespace glassbox::classroom {

/// All that a teacher says of a task of their own.
struct TaskPlan {
    QString title = {};
    QString text = {};
    QStringList hints = {};
    task::Submission starter = {{}, task::Notation::Pseudocode};
    ModelAndRanges model = {};

    /// To edit a task again. One that holds more than a plan does is refused.
    static Result<TaskPlan> of(const task::Task &task);

    /// The task and its file. The id comes from all the rest, so no other task has it.
    [[nodiscard]] Result<SetTask> make(const ModelStudy &study) const;

    /// The study's, and those about the words.
    [[nodiscard]] QStringList cautions(const ModelStudy &study) const;

    Q_DECLARE_TR_FUNCTIONS(TaskPlan)
};

} // namespace glassbox::classroom
