#pragma once

#include "TaskNotation.h"

#include <QJsonObject>
#include <QMap>

namespace glassbox::write {

/// The last answer that solved a challenge, as a teacher's marking will judge it again.
struct PassingAnswer {
    QString text;
    task::Notation notation = task::Notation::Auto;

    /// False for the draft that version 1 held beside its `solved`, which may have been edited
    /// since it passed.
    bool checked = true;

    bool operator==(const PassingAnswer &) const = default;
};

/// What a learner has done on one challenge.
struct Attempt {
    std::optional<QString> draft; ///< Nothing while the starter stands, which follows the language.
    task::Notation notation = task::Notation::Auto;
    int hintsShown = 0;
    bool solved = false;
    std::optional<PassingAnswer> passing;

    /// A whole program's drafts in the notations that are not the chosen one.
    QMap<task::Notation, QString> otherDrafts = {};

    int tries = 0;        ///< How often it was checked.
    int mistakeHints = 0; ///< Those about a wrong answer, which come beside the task's own.

    [[nodiscard]] bool hasDraft() const { return draft || !otherDrafts.isEmpty(); }
    [[nodiscard]] bool isBegun() const
    {
        return hasDraft() || passing || solved || tries > 0 || hintsShown > 0;
    }

    bool operator==(const Attempt &) const = default;
};

/// One game's Write your own, or the work on one set. Challenges go by id, so a release can add or
/// reorder them.
struct WriteSave {
    static constexpr int version = 2;

    QString current;
    QMap<QString, Attempt> attempts;

    static QString nameFor(const QString &game) { return game + "-write"; }

    QJsonObject encode() const;
    static std::optional<WriteSave> decode(const QJsonObject &fields);

    bool operator==(const WriteSave &) const = default;
};

} // namespace glassbox::write
