#pragma once

#include "AnnalynRules.h"

#include <optional>

namespace glassbox::annalyn {

/// A fact or its opposite, as one part of a rule.
struct Literal {
    Part part;
    Fact fact;
    bool negated = false;
};

/// Literals joined by "and". It is a part of its own only if it stands beside another like it.
struct Term {
    std::vector<Literal> literals;
    std::optional<Part> part = {};
};

/// How a rule is laid out: terms joined by "or". It is only ever drawn, never worked out: every
/// value beside it comes from the steps of the real rule.
struct RuleShape {
    Part whole;
    std::vector<Term> terms;
};

const RuleShape &shapeOf(Rule rule);

} // namespace glassbox::annalyn
