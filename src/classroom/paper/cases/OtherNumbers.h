#pragma once

#include "Random.h"
#include "Subject.h"

namespace glassbox::paper {

/// The same program with other numbers to start from and to count to. With `changesAny`, other
/// numbers may change too. Nothing if it has none. 0, 1 and a number that a text names stay.
std::optional<Subject> withOtherNumbers(const Subject &subject, bool changesAny, Random &random);

/// Another number, in the digits of `written`.
QString writtenLike(const QString &written, std::int64_t number);

} // namespace glassbox::paper
