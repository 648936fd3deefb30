#pragma once

#include "HiLoRules.h"
#include "Listing.h"

#include <QCoreApplication>

namespace glassbox::hilo {

/// The source's two algorithms as text. Python and C print English, as `hilo play` does.
class HiLoListings {
    Q_DECLARE_TR_FUNCTIONS(HiLoListings)

public:
    /// The computer is Player A. Its variables are a and b.
    static inside::Listing play(Number top);

    /// The computer plays both. Its variables are a, b, low, high and max_tries.
    static inside::Listing both(Number top, Picker picker);
};

} // namespace glassbox::hilo
