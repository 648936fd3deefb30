#pragma once

#include "Desk.h"

namespace glassbox::marks {

classroom::DeskTab marksTab();

} // namespace glassbox::marks
