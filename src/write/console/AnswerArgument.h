#pragma once

#include "Answer.h"
#include "Command.h"

#include <QJsonObject>

namespace glassbox::write {

/// How a `check` command takes its answer: `ANSWER` or `--file PATH`, with `--notation`.
class AnswerArgument {
    Q_DECLARE_TR_FUNCTIONS(AnswerArgument)

public:
    /// `--file`, `--notation` and `--json`.
    static QList<Option> options();
    static Option notationOption();
    static Positional positional();

    /// Reads the positional at `index`, or else the file. No more than the limit is ever read.
    static Result<language::Answer> read(const Arguments &arguments, Console &console,
                                         const language::Vocabulary &vocabulary, int index = 0);

    /// For an answer that comes some other way, such as `--strategy`.
    static Result<language::Answer> readText(const QString &text, const Arguments &arguments,
                                             const language::Vocabulary &vocabulary);

    /// "Read as code: …", and the warning if there is one. It ends with a line break.
    static QString describe(const language::Answer &answer);

    /// Prints one line of JSON: `fields`, with `notation` and `as_read` added.
    static void printJson(Console &console, const language::Answer &answer, QJsonObject fields);

private:
    static Result<QString> textOf(const Arguments &arguments, Console &console, int index);
    static Result<QString> contentsOf(QIODevice &device, const QString &path);
};

} // namespace glassbox::write
