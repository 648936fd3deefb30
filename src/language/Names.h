#pragma once

#include "Lexicon.h"
#include "Tree.h"

namespace glassbox::language {

/// A name where it stands in the answer.
struct Name {
    QString text;
    Span place;
    Meaning meaning;
};

/// What the names of one answer stand for: the game's own, a header's parameters, and locals.
class Names {
public:
    Names(Tree &tree, const Lexicon &lexicon);

    void bindParameters(const std::vector<Name> &parameters, Span header);

    bool isLocal(const QString &text) const;
    bool isParameter(const QString &text) const;
    std::optional<Type> typeOf(const Name &name) const;

    /// Starts a new local, which hides whatever had its name until `forget`.
    void declare(const Name &name, Type type = Type::Nothing);
    void forget(const Name &name) { m_bindings[name.text].pop_back(); }
    bool wasRead(const QString &text) const { return m_read.contains(text); }

    Node assign(const Name &local, Node value);
    Node use(const Name &name);
    Node call(const Name &name, std::vector<Node> arguments, Span place) const;

    /// A value that stands alone is the result; in a game with no result it must be an action.
    Node statementOf(Node expression) const;

    [[noreturn]] void refuseUnknown(const Name &name) const;

private:
    struct Binding {
        Kind kind; ///< Local, or Variable for a parameter.
        int index;
    };

    const Binding *bindingOf(const QString &text) const;
    Node variable(int index, Span place) const;
    QString parameterList() const;

    Tree &m_tree;
    const Vocabulary &m_vocabulary;
    const Lexicon &m_lexicon;
    QHash<QString, std::vector<Binding>> m_bindings;
    std::vector<Type> m_localTypes; ///< With no loops, the assignments so far settle these.
    QSet<QString> m_read;
};

} // namespace glassbox::language
