#pragma once

#include <QStringList>

namespace glassbox::paper {

/// A statement or a test with one of a beginner's slips in it, in each way that there is: another
/// sign, a number that is one off, or another of `names`. Only in a test of pseudocode does `=`
/// compare.
QStringList decoysOf(const QString &code, bool isPseudocodeTest, const QStringList &names);

} // namespace glassbox::paper
