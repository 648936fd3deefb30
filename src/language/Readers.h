#pragma once

#include "Lexicon.h"
#include "Tree.h"

/// The three readers. Each fills in the tree from its source, or refuses.
namespace glassbox::language {

bool looksLikeAlgebra(const Source &source, const Vocabulary &vocabulary);
void readAlgebra(Tree &tree);

bool opensLikeLisp(const Source &source, const Lexicon &lexicon);
void readLisp(Tree &tree, const Lexicon &lexicon);

void readCode(Tree &tree, const Lexicon &lexicon);

} // namespace glassbox::language
