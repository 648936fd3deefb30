#pragma once

#include "HiLoRules.h"

#include <QCoreApplication>

namespace glassbox::hilo {

/// What Look inside says about the lines of Hi-Lo, in the current language.
class HiLoNarration {
    Q_DECLARE_TR_FUNCTIONS(HiLoNarration)

public:
    static QString sentence(const Step<Line, Round> &step, Picker picker);
    static QString printed(const Step<Line, Round> &step);

    /// Try 0 is the start.
    static QString eventName(Number tryNumber);
    static QString prompt(const Round &round, bool userGuesses);
};

} // namespace glassbox::hilo
