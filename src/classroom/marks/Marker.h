#pragma once

#include "ClassWork.h"
#include "Mark.h"

namespace glassbox::marks {

struct ClassMarks {
    QList<MarkRow> rows = {};    ///< One for each pupil.
    qsizetype judgedAnswers = 0; ///< How many checks it took.
};

struct MarkOptions {
    Progress progress = {};

    /// Told of each row once all of it is marked. Rows finish roughly in order.
    std::function<void(qsizetype pupil, const MarkRow &)> rowMarked = {};

    int threads = 0; ///< 0 for one a core. The marks do not depend on it.
};

/// Judges each pupil's answers to each task in their order, up to the first that solves it, and
/// keeps the first of the best. The listeners are called on the caller's thread.
ClassMarks markClass(const ClassWork &work, const MarkOptions &options = {});

} // namespace glassbox::marks
