#pragma once

#include "Listing.h"

#include <QCoreApplication>

namespace glassbox::pet {

/// The rules of PetRules.h as text, for Look inside and `pet code`.
class PetListing {
    Q_DECLARE_TR_FUNCTIONS(PetListing)

public:
    static inside::Listing make();

private:
    static QList<inside::Row> rows();
    static QString pseudocodeProgram();
};

} // namespace glassbox::pet
