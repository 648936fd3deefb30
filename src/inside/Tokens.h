#pragma once

#include "Listing.h"

namespace glassbox::inside {

/// A piece of a line of code. Put end to end, a line's tokens are the line.
struct Token {
    enum class Kind { Plain, Name, Keyword, Number, Text, Comment };

    Kind kind = Kind::Plain;
    QString text;
};
using Tokens = QList<Token>;

/// Splits a line just finely enough to colour it and to fill in its variables.
Tokens tokenize(const QString &code, Notation notation);

QString joined(const Tokens &tokens);

} // namespace glassbox::inside
