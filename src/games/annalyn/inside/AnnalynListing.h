#pragma once

#include "Listing.h"

#include <QCoreApplication>

namespace glassbox::annalyn {

/// The four rules as functions, with one fact to a line so that short-circuit can be seen.
/// A line is known by its Part, and a function's heading by the Part of the whole rule.
class AnnalynListing {
    Q_DECLARE_TR_FUNCTIONS(AnnalynListing)

public:
    static inside::Listing make();
};

} // namespace glassbox::annalyn
