#pragma once

#include "Result.h"

#include <QCoreApplication>

namespace glassbox::classroom {

/// The ranges of a task's inputs as a teacher types them: `1..20, -5 – 5, 7, yes|no`.
class TypedRanges {
    Q_DECLARE_TR_FUNCTIONS(TypedRanges)

public:
    /// One for each read, as a task's file has them. `task::Domain` reads each.
    static Result<QStringList> read(const QString &typed);

    /// The other way round.
    static QString typed(QStringList ranges);

private:
    static Result<QString> rangeIn(const QString &typed);
    static Result<QString> stretchIn(const QString &typed);
};

} // namespace glassbox::classroom
