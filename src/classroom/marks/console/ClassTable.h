#pragma once

#include "ClassWork.h"
#include "Mark.h"

#include <QTextStream>

namespace glassbox::marks {

/// The marks as a terminal shows them.
class ClassTable {
    Q_DECLARE_TR_FUNCTIONS(ClassTable)

public:
    static void print(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out);
    static void printRemarks(const ClassWork &work, QTextStream &out);

private:
    static void printGrid(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out);
    static void printTasks(const ClassWork &work, const QList<MarkRow> &rows, QTextStream &out);
};

} // namespace glassbox::marks
