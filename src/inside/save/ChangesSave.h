#pragma once

#include "SourceCode.h"

#include <QJsonObject>
#include <QMap>

namespace glassbox::inside {

/// What a learner has typed under Change it in one game.
struct ChangesSave {
    static constexpr int version = 1;

    /// A game's file by its name, and a notation.
    using Key = std::pair<QString, Dialect>;

    struct Draft {
        QString text;
        /// Those that it was begun with, which a later language or translation must not change.
        SourceCode::Spellings spellings;
    };

    QMap<Key, Draft> drafts;

    static QString nameFor(const QString &game) { return game + "-changes"; }

    QJsonObject encode() const;
    static std::optional<ChangesSave> decode(const QJsonObject &fields);
};

} // namespace glassbox::inside
