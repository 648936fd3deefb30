#pragma once

#include <QJsonObject>

#include <optional>

namespace glassbox {

/// Whose saves a folder holds. A folder of 1.0 has no such save, and belongs to the first pupil.
struct Pupil {
    static constexpr auto fileName = "pupil";
    static constexpr int version = 1;
    static constexpr int longestName = 100;

    /// Made when it is first needed, so that sticks which are copied from one folder differ.
    QString id;
    QString name = {}; ///< Any text, and never part of a path. Empty until somebody gives one.

    static QString freshId();

    [[nodiscard]] QJsonObject encode() const;
    static std::optional<Pupil> decode(const QJsonObject &fields);
};

} // namespace glassbox
