#pragma once

#include "Source.h"
#include "Word.h"

namespace glassbox::language {

/// Chains (`a + b - c`, `else if`) are one node with many parts, so a tree is only as deep as its
/// text is nested, and can safely be walked by recursion.
enum class Kind {
    Literal,
    Variable,
    Local,
    Not,
    And,
    Or,
    Xor,
    Compare, ///< `sign` holds between each part and the next.
    Negate,
    Arithmetic, ///< From left to right, each part after the first by its `joinedBy`.
    Function,   ///< `sign` says which.
    CallRule,
    If,    ///< Condition, branch, condition, branch…, and last the `else` branch, if any.
    Block, ///< Its value is that of its last part.
    Let,   ///< Assignments, then the block that they hold for.
    Assign,
    Act,
    Return,
};

struct Node {
    Kind kind = Kind::Block;
    Type type = Type::Nothing;
    Span place = {}; ///< In the clean text.
    Value value = 0; ///< A literal's value, or the index of what the node names.
    Word sign = Word::Unknown;
    Word joinedBy = Word::Unknown;
    bool bracketed = false;
    std::vector<Node> parts = {};
};

/// What all three readers make.
struct Tree {
    Source source;
    Vocabulary vocabulary;
    Notation notation = Notation::Code;
    Node root = {};
    QStringList localNames = {};
    std::optional<AnswerError> warning = {};
};

/// A braced list would copy its nodes, and with them all that is below.
template <class... Nodes>
std::vector<Node> listOf(Nodes... nodes)
{
    std::vector<Node> list;
    (list.push_back(std::move(nodes)), ...);
    return list;
}

/// Ends the reading or the run. `readAnswer` and `Evaluator::run` catch it.
[[noreturn]] inline void refuse(Cause cause, Span place, QStringList details = {})
{
    throw AnswerError{.cause = cause, .place = place, .details = std::move(details)};
}

} // namespace glassbox::language
