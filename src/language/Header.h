#pragma once

#include "Tokens.h"

namespace glassbox::language {

/// The first line of a pasted function, in the style of any common language.
struct Header {
    std::vector<Name> parameters;
    Span place;
    int indent = 0;
    Token body; ///< The first token after it.
};

/// The header that starts at `first`, if one does. No token is taken.
std::optional<Header> findHeader(const Tokens &tokens, const Token &first);

/// Takes the `import` lines and `class Name {` wrappers before a function, and gives their braces.
std::vector<Token> skipPreamble(Tokens &tokens);

} // namespace glassbox::language
