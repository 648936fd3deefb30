#pragma once

#include "Result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace glassbox::classroom {

/// What a set of work and a hand-in have in common: each is one JSON object that comes from
/// somebody else, and says its `format` and its `version`.
class SharedFile {
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    static constexpr int mostBytes = 8 * 1024 * 1024;

    /// Reads one byte past the limit, so that `fieldsIn` can refuse it. A refusal names the file.
    static Result<QByteArray> bytesOf(const QString &path);

    /// UTF-8, or what a byte-order mark says.
    static Result<QJsonObject> fieldsIn(const QByteArray &bytes, const QString &format,
                                        int newestVersion);

    static QByteArray encode(const QString &format, int version, QJsonObject fields);

    /// `File::read` of the file at this path. A refusal names the file.
    template <class File>
    static Result<File> load(const QString &path)
    {
        return bytesOf(path).and_then([&](const QByteArray &bytes) {
            return File::read(bytes).map_error(
                [&](const QString &cause) -> QString { return path + ": " + cause; });
        });
    }

    /// The refusal for a field that `SaveField` found unsound.
    static QString damaged(const QString &field);
};

} // namespace glassbox::classroom
