#pragma once

#include "NumberRange.h"

#include <QString>

namespace glassbox::hilo {

// What stands around the rule lines, to make a program of them. Each takes the secret as its
// first argument, and draws one if there is none.

QString pythonPlayProgram(Number top);
QString cPlayProgram(Number top);

// These take max_tries as a second argument, or else from standard input.

QString pythonAutoProgram();
QString cAutoProgram();

} // namespace glassbox::hilo
