#pragma once

#include "Judge.h"

namespace glassbox::paper {

/// A task of a game's own kind as one for a whole program in pseudocode: its model solution, and as
/// much of the game as it takes to run that. With `hasLocalNames`, actions are named in the
/// language.
Result<task::Task> asWholeProgram(task::Task task, const task::Judge &judge, bool hasLocalNames);

} // namespace glassbox::paper
