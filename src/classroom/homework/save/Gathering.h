#pragma once

#include "HandIn.h"
#include "Pupil.h"
#include "SaveFormat.h"

namespace glassbox::classroom {

/// Gives the fields of one of a pupil's saves, if there is a sound one.
using SaveReader = std::function<std::optional<QJsonObject>(const QString &name, int version,
                                                            const SaveCheck &check)>;

/// Makes a hand-in of a pupil's saves, for the window and the command alike.
class Gathering {
    Q_DECLARE_TR_FUNCTIONS(Gathering)

public:
    /// All the work on the path and on every set, as of now.
    static HandIn of(const Pupil &pupil, const SaveReader &read);

    /// Whether anything on the path is begun. It reads no task.
    static bool hasPathWork(const SaveReader &read);

    /// The name, and enough of the id that a namesake's file has another.
    static QString fileNameOf(const Pupil &pupil);

    /// It refuses one that the teacher's Glassbox would refuse.
    static Result<void> write(const HandIn &handIn, const QString &path);
};

} // namespace glassbox::classroom
