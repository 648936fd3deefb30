#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <tl/expected.hpp>

#include <optional>
#include <string>

namespace glassbox::program {

/// A stretch of a program's text, in UTF-16 units. `end` is one past it.
struct Span {
    int start = 0;
    int end = 0;

    bool operator==(const Span &) const = default;
};

/// From the start of one stretch to the end of another.
constexpr Span spanning(Span first, Span last)
{
    return {first.start, last.end};
}

/// The exception that Python raises for a cause, which is what `except` catches.
enum class Exception {
    None, ///< Nothing catches it: a limit of the machine, or something that it lacks.
    SystemExit,
    KeyboardInterrupt,
    Exception,
    AssertionError,
    AttributeError,
    EOFError,
    IndexError,
    KeyError,
    NameError,
    OverflowError,
    RuntimeError,
    TypeError,
    UnboundLocalError,
    ValueError,
    ZeroDivisionError,
};

/// One thing that can be wrong, or one piece of advice. Its address is its identity.
struct Cause {
    /// In the context "Program". %1 is the marked text, and %2 onwards are the details.
    const char *sentence;
    Exception raises = Exception::None;
    /// A real compiler or Python might run the program, so this says nothing against an answer.
    bool isGlassboxLimit = false;
};

constexpr Cause glassboxLimit(const char *sentence)
{
    return {.sentence = sentence, .isGlassboxLimit = true};
}

struct Sentence {
    const Cause *cause = nullptr;
    QStringList details = {};
};

/// Advice that is one replacement, which an editor can make at a click.
struct Fix {
    Span place;
    QString text;
};

/// Why a program cannot be read or go on, or a warning. It holds no translated text, so a message
/// on screen can follow the language. Readers and the machine throw it; their entry points catch
/// it.
struct Problem {
    Q_DECLARE_TR_FUNCTIONS(Problem)

public:
    Problem(const Cause &why, std::optional<Span> where, QStringList what = {});

    Problem &&advising(const Cause &fixing, QStringList what = {}) &&;
    Problem &&fixedBy(Span where, QString text) &&;

    Problem &&inPython(std::u32string text) &&;

    /// Adds "Did you mean …?" and its fix, if the marked name is nearly one of `known`.
    Problem &&suggesting(const QString &name, const QStringList &known) &&;

    /// Fills in `marked`, `line`, `column` and `lineText` from the text that `place` lies in.
    void locateIn(const QString &text);

    bool is(const Cause &other) const { return cause == &other; }

    /// The cause, the values and the advice, in the current language.
    QString message() const;

    /// The same, after the line and column.
    QString messageWithPlace() const;

    /// The same, and then the line with its place marked, for a terminal.
    QString messageWithLine() const;

    const Cause *cause;
    Exception raises;
    std::optional<Span> place; ///< Nothing if the whole text is meant.
    QStringList details;
    Sentence advice;
    std::optional<Fix> fix;
    QStringList values; ///< Such as "low = 1".

    /// What Python's `str(error)` gives, where Glassbox knows it.
    std::optional<std::u32string> pythonText;

    QString marked;
    QString lineText;
    int line = 0; ///< From 1.
    int column = 0;
};

template <class T>
using Checked = tl::expected<T, Problem>;

} // namespace glassbox::program
