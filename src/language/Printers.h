#pragma once

#include "Tree.h"

/// Each writes a tree fully bracketed, or gives nothing if its notation lacks a form in the tree.
namespace glassbox::language {

std::optional<QString> printAlgebra(const Tree &tree);
std::optional<QString> printLisp(const Tree &tree);
std::optional<QString> printCode(const Tree &tree);

/// The text of a name or a literal, which is the same in Lisp and code.
QString leafText(const Node &node, const Tree &tree);

/// The usual spelling of an operator or function.
QString signText(Word sign);

/// `(and x)` and `(+ x)` are just `x`.
const Node &withoutLoneChains(const Node &node);

} // namespace glassbox::language
