#pragma once

#include "Result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace glassbox {

/// Whose saves a folder holds. A folder of 1.0 has no such save, and belongs to the first pupil.
struct Pupil {
    static constexpr auto fileName = "pupil";
    static constexpr int version = 1;
    static constexpr int longestName = 100;
    static constexpr int pictureCount = 12;

    /// Made anew with each name, so that sticks which are copied from one folder differ.
    QString id;
    QString name = {};  ///< Any text, and never part of a path. Empty until somebody gives one.
    qint64 namedAt = 0; ///< Milliseconds since 1970. It orders the pupils of one name.
    int picture = 0;
    bool removed = false;

    static QString freshId();

    /// What is equal for two ways of typing one name: it leaves out case, spacing, the Unicode
    /// form, the script of digits, and characters that do not show.
    static QString keyOf(const QString &name);

    /// This pupil under a name as it was typed. It refuses a blank or an overlong one.
    [[nodiscard]] Result<Pupil> named(const QString &typed) const;

    [[nodiscard]] QJsonObject encode() const;
    static std::optional<Pupil> decode(const QJsonObject &fields);

    bool operator==(const Pupil &) const = default;

    Q_DECLARE_TR_FUNCTIONS(Pupil)
};

} // namespace glassbox
