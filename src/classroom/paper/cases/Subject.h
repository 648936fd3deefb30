#pragma once

#include "Judge.h"

namespace glassbox::paper {

enum class Exercise { Trace, Predict, Truth, Gaps, Order };

/// Their names on the command line, in the order of `Exercise`.
inline QStringList exerciseIds()
{
    return {"trace", "predict", "truth-table", "flowchart", "order"};
}

/// A program as a sheet prints it. Every answer comes from running this very text.
struct Subject {
    /// Without a notation, each is in its own. Only pseudocode can be put into another.
    static Result<Subject> ofProgram(const program::Tree &tree, const QString &path,
                                     std::optional<program::Dialect> notation);
    static Result<Subject> ofTask(const task::Task &task, const task::JudgeMaker &judges,
                                  std::optional<program::Dialect> notation);

    /// Another text, read as this one was.
    program::Checked<program::Tree> read(const QString &text) const;

    const QString &text() const { return tree.text; }
    QString textAt(program::Span place) const;
    program::Dialect dialect() const { return tree.dialect; }

    QString title;
    QString purpose = {}; ///< A task's words, where they say what the whole program is to do.
    program::Tree tree = {};
    task::CaseRules rules = {}; ///< The given variables have the names that are printed.
    QString path = {};
    Exercise usual = Exercise::Trace;

    /// A lesson's ranges are only as wide as checking needs, so a sheet goes beyond them.
    bool isLesson = false;
};

} // namespace glassbox::paper
