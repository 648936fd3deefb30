#pragma once

namespace glassbox {

/// Makes a shutdown, a closed terminal or Ctrl+C end the event loop, so that work is saved on the
/// way out. The same signal again ends the program at once. It needs the application.
void leaveEventLoopOnSignals();

} // namespace glassbox
