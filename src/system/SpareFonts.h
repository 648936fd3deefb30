#pragma once

#include "System.h"

#include <QMap>
#include <QStringList>

namespace glassbox {

/// For each font that Glassbox names, where to look for a letter that it lacks, or for all of them
/// if it is not there. Empty where the system finds a like font by itself.
QMap<QString, QStringList> spareFonts(System system = thisSystem);

} // namespace glassbox
