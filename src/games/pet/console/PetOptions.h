#pragma once

#include "Arguments.h"
#include "PetRules.h"

#include <vector>

namespace glassbox::pet {

/// Reads the options that the window and the console commands share.
class PetOptions {
    Q_DECLARE_TR_FUNCTIONS(PetOptions)

public:
    static Option startOption();

    /// The stats of `--start`, or of a new pet if it was not given.
    static Result<Stats> start(const Arguments &arguments);

    static Result<std::vector<Event>> moves(const Arguments &arguments);

private:
    static Result<Stats> parseStart(const QString &text);
};

} // namespace glassbox::pet
