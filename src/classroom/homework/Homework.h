#pragma once

#include "Activity.h"

namespace glassbox::classroom {

/// The pupil's sets of work.
std::unique_ptr<Activity> makeHomework();

/// Hand in by itself, for work on the path.
std::unique_ptr<Activity> makeHandingIn();

} // namespace glassbox::classroom
