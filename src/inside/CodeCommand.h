#pragma once

#include "Command.h"
#include "Listing.h"

namespace glassbox::inside {

/// One value of `--algorithm`.
struct NamedListing {
    QString name;
    std::function<Listing()> listing;
};

/// `GAME code --as pseudocode|python|c`, which prints what Look inside saves as a whole program.
class CodeCommand {
    Q_DECLARE_TR_FUNCTIONS(CodeCommand)

public:
    /// With more than one listing it also takes `--algorithm`, and the first is the default.
    static Command make(const QList<NamedListing> &listings);
};

} // namespace glassbox::inside
