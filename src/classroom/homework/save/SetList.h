#pragma once

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace glassbox::classroom {

/// The sets that a pupil has been given. Each set, and the work on it, is a save of its own, so
/// this one is small enough for the home screen to read.
struct SetList {
    static constexpr auto fileName = "sets";
    static constexpr int version = 1;

    struct Entry {
        QString id;
        QString title;
    };

    QList<Entry> entries; ///< The one that was opened last comes first.

    /// By name, the digest of each file beside the program as it was when it was taken.
    QMap<QString, QString> taken;

    QString folder; ///< Where a set last came from, or a hand-in last went.

    static QString saveOfSet(const QString &id);
    static QString saveOfDrafts(const QString &id);

    [[nodiscard]] QJsonObject encode() const;
    static std::optional<SetList> decode(const QJsonObject &fields);
};

} // namespace glassbox::classroom
