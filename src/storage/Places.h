#pragma once

#include <QString>

namespace glassbox {

// Each of these needs the application object.

/// The folder that the program lies in, or that `start.sh` copied it from.
QString programFolder();

/// Where saves go without `--data-dir`: beside a portable copy if they can, and else at home.
QString usualSaveFolder();

/// Whether this is a portable copy whose saves cannot go beside it.
bool isPortableButReadOnly();

} // namespace glassbox
