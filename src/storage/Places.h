#pragma once

#include <QString>

namespace glassbox {

/// The folder that the program lies in. It needs the application object.
QString programFolder();

/// Where saves go without `--data-dir`. It needs the application object.
QString usualSaveFolder();

} // namespace glassbox
