#pragma once

#include "Dealer.h"

namespace glassbox::paper {

/// A run as a pupil writes it down: a row for each line that sets a variable, tests or prints.
struct Trace {
    struct Row {
        int line = 0;                         ///< From 1. It is 0 for the given values.
        QMap<qsizetype, QString> values = {}; ///< Those that it sets, by their column.
        QString returned = {};
        QString test = {};
        QString output = {};
        qsizetype inputs = 0; ///< How many have been read by its end.
        qsizetype draws = 0;
    };

    static constexpr qsizetype mostRows = 28;

    static Trace of(const Question &question);

    QStringList variables = {};
    QList<Row> rows = {};
    bool isWhole = false; ///< Otherwise the run goes on after the last row.
};

} // namespace glassbox::paper
