#pragma once

#include "Marker.h"

namespace glassbox::marks {

/// What `class --json` prints. docs/marks.md has its fields.
QJsonObject jsonOf(const ClassWork &work, const ClassMarks &marks);

} // namespace glassbox::marks
