#pragma once

#include "AnswerError.h"
#include "Lexicon.h"

#include <map>
#include <memory>
#include <set>

namespace glassbox::language {

struct Tree;

inline constexpr int mostAnswerBytes = 64 * 1024;
inline constexpr int deepestNesting = 200;

/// What an answer can be built from, however it was spelled.
enum class Operator {
    Not, ///< An opposite name, such as `knightAsleep`, holds one too.
    And,
    Or,
    Xor,
    Compare,
    Arithmetic, ///< With `min`, `max`, `abs` and `floor`.
    Random,
    Choose, ///< One for each condition of an `if`, `?:`, `when` or `cond`.
    Assign,
    CallRule,
};

/// An answer that has been read and whose types fit. Cheap to copy and safe to share by threads.
class Answer {
public:
    explicit Answer(std::shared_ptr<const Tree> tree);

    Notation notation() const;

    /// The answer in its own notation, fully bracketed.
    QString asRead() const;

    /// The same in any notation, or nothing if that one lacks a form that the answer uses.
    std::optional<QString> printed(Notation notation) const;

    /// Something that has one reading, but perhaps not the one that was meant.
    std::optional<AnswerError> warning() const;

    /// How often each operator is used. `(and a b c)` holds two, as `a and b and c` does.
    std::map<Operator, int> operators() const;
    int operatorCount() const;
    bool uses(Operator wanted) const { return operators().contains(wanted); }

    /// The actions that the answer mentions, whether or not a run reaches them.
    std::set<int> actions() const;

    const Tree &tree() const { return *m_tree; }

private:
    std::shared_ptr<const Tree> m_tree;
};

/// Reads `text` with the given reader, or with the one that the text calls for.
Checked<Answer> readAnswer(const QString &text, const Lexicon &lexicon,
                           std::optional<Notation> notation = std::nullopt);

/// The text of a file: UTF-8, or UTF-16 with a byte-order mark.
Checked<QString> decodeAnswer(const QByteArray &bytes);

} // namespace glassbox::language
