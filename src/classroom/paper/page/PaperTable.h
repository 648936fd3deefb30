#pragma once

#include "PaperBlock.h"

namespace glassbox::paper {

/// Seven millimetres, as in an exercise book.
inline constexpr qreal handwritingHeight = 27;

struct Column {
    QString heading;
    QStringList cells = {};
    bool isAnswer = false;
    bool isCode = true;  ///< Of its heading.
    bool isWide = false; ///< It holds lines of text, which start at the left.
    QString group = {};  ///< A heading over neighbours that have the same one.
    QString sample = {}; ///< It is wide enough for this too.
};

/// The first `shownRows` are filled in on the sheet too. Rows to fill are all of one height, which
/// therefore tells nothing.
Block tableOf(const QList<Column> &columns, qsizetype shownRows = 0);

} // namespace glassbox::paper
