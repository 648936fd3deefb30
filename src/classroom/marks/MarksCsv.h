#pragma once

#include "ClassWork.h"
#include "Csv.h"
#include "Mark.h"

namespace glassbox::marks {

class MarksCsv {
    Q_DECLARE_TR_FUNCTIONS(MarksCsv)

public:
    /// A row for each pupil. A task's cell is 1, 0 or empty, or else says why it has no mark.
    static csv::Table of(const ClassWork &work, const QList<MarkRow> &rows);
};

} // namespace glassbox::marks
