#pragma once

#include "Result.h"
#include "TaskNotation.h"

#include <QDateTime>
#include <QMap>

namespace glassbox::classroom {

/// What a pupil has done on one task.
struct HandedWork {
    QString task;     ///< Its id.
    QString set = {}; ///< The id of the set that keeps its drafts. Empty for those of the path.

    /// The last answer that passed, and then each draft that differs from it.
    QList<task::Submission> answers = {};

    int tries = 0;
    int hints = 0;
    bool solved = false; ///< The pupil's word for it, which earns nothing.

    bool operator==(const HandedWork &) const = default;
};

/// One pupil's work, in one `.glassbox-work` file. It holds no task: a pupil could edit that too.
struct HandIn {
    static constexpr int version = 1;
    static constexpr QLatin1String suffix{".glassbox-work"};

    QString pupilId; ///< Tells two pupils of one name apart.
    QString name;
    QDateTime made;
    QList<HandedWork> work = {};
    QMap<QString, QString> setTitles = {}; ///< By id, to name a set that the teacher lacks.

    /// A refusal names the file.
    static Result<HandIn> load(const QString &path);
    static Result<HandIn> read(const QByteArray &bytes);
    [[nodiscard]] QByteArray bytes() const;

    bool operator==(const HandIn &) const = default;
};

} // namespace glassbox::classroom
