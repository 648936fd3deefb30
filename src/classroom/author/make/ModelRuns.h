#pragma once

#include "EveryCase.h"
#include "Progress.h"

namespace glassbox::classroom {

/// One case of a model solution, from its start to its end.
struct ModelRun : task::Case {
    /// What it printed before each read, and then after the last.
    std::vector<std::string> printed = {{}};
};

/// Runs a model solution alone on a spread of its cases, to learn what it reads and prints.
class ModelRuns {
    Q_DECLARE_TR_FUNCTIONS(ModelRuns)

public:
    /// The checker must have passed it, so it has ranges if it reads.
    /// At least one run, and no case twice; the same ones on every computer. A model that fails is
    /// refused with its case. So is one that reads for ever, which the checker takes for a game.
    static Result<std::vector<ModelRun>> of(const program::Tree &model,
                                            const task::CaseRules &rules, const Progress &progress);
};

} // namespace glassbox::classroom
