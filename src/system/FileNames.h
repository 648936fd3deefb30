#pragma once

#include <QString>

namespace glassbox {

/// Any text, such as a pupil's name, as a file's name without its ending, or `fallback` if nothing
/// is left of it. The rules are Windows's on every system, since files travel on sticks.
/// Two texts may give one name.
QString portableFileName(const QString &text, const QString &fallback);

} // namespace glassbox
