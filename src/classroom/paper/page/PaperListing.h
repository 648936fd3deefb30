#pragma once

#include "PaperBlock.h"

namespace glassbox::paper {

/// One line of code. What does not fit goes on below, a little further in.
Block codeLineOf(const QString &line, Face face, qreal widest);

/// A program's numbered lines, in a frame. Where it would take more than half of the room, it is
/// set smaller, and then in two columns. It may still be too large.
Block listingOf(const QString &text, QSizeF room, bool hasLocalDigits);

} // namespace glassbox::paper
