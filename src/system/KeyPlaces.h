#pragma once

#include "System.h"

#include <cstdint>

namespace glassbox {

/// What a US keyboard has in the place of `QKeyEvent::nativeScanCode`, or 0.
int usKeyAt(std::uint32_t scanCode, System system = thisSystem);

} // namespace glassbox
