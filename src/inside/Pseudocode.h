#pragma once

#include "Tokens.h"

#include <QCoreApplication>

namespace glassbox::inside {

/// Turns pseudocode with English keywords into that of the current language's schools.
/// Names of variables are left for the caller.
class Pseudocode {
    Q_DECLARE_TR_FUNCTIONS(Pseudocode)

public:
    static Tokens statement(const QString &english);
    static Tokens expression(const QString &english);
    static QString truth(bool value);
};

} // namespace glassbox::inside
