#pragma once

#include "Answer.h"

namespace glassbox::paper {

/// A short answer as statements of English pseudocode, without indents. What it would return is
/// put in the variable `result`. Nothing if it has a loop, a helper or a memory.
std::optional<QString> pseudocodeOf(const answers::Answer &answer, const QString &result);

} // namespace glassbox::paper
