#pragma once

#include "Arguments.h"

#include <QTextStream>

#include <functional>

namespace glassbox {

/// The standard streams, as UTF-8. `Qt::endl` flushes; the rest is flushed at the end.
struct Console {
    QIODevice &in; ///< Unbuffered bytes, since each reader sets its own limits.
    QTextStream out;
    QTextStream err;
};

enum class ExitStatus { Done = 0, Wrong = 1, Unreadable = 2 };

/// A console command, such as `glassbox pet run`. `--help` and `--lang` are added to every one.
struct Command {
    QString name; ///< One word, or a group's and then its own: `task new`.
    QString summary;
    QList<Option> options;
    QList<Positional> positionals;

    /// A refusal goes to standard error, and the program exits with `ExitStatus::Unreadable`.
    std::function<Result<ExitStatus>(const Arguments &, Console &)> run;

    bool needsFonts = false; ///< It draws text, so it runs in a QGuiApplication.
};

} // namespace glassbox
