#include "Evaluator.h"

#include "Tree.h"

namespace glassbox::language {
namespace {

class FixedWorld : public World {
public:
    explicit FixedWorld(std::span<const Value> values)
        : m_values(values)
    {
    }

    Value valueOf(int variable) const override { return m_values[variable]; }

private:
    std::span<const Value> m_values;
};

Value negated(Value value, Span place)
{
    if (value == std::numeric_limits<Value>::min()) {
        refuse(Cause::Overflow, place);
    }
    return -value;
}

/// Division rounds down, so a remainder has the sign of the divisor.
Value divided(Value left, Word sign, Value right, Span place)
{
    if (right == 0) {
        refuse(Cause::DivisionByZero, place);
    }
    if (right == -1) {
        return sign == Word::Divide ? negated(left, place) : 0;
    }
    const Value remainder = left % right;
    const bool wasRoundedUp = remainder != 0 && (remainder < 0) != (right < 0);
    if (sign == Word::Divide) {
        return left / right - (wasRoundedUp ? 1 : 0);
    }
    return remainder + (wasRoundedUp ? right : 0);
}

Value calculated(Value left, Word sign, Value right, Span place)
{
    Value result = 0;
    bool overflows = false;
    switch (sign) {
    case Word::Plus: overflows = __builtin_add_overflow(left, right, &result); break;
    case Word::Minus: overflows = __builtin_sub_overflow(left, right, &result); break;
    case Word::Times: overflows = __builtin_mul_overflow(left, right, &result); break;
    default: return divided(left, sign, right, place);
    }
    if (overflows) {
        refuse(Cause::Overflow, place);
    }
    return result;
}

bool holdsBetween(Value left, Word sign, Value right)
{
    switch (sign) {
    case Word::Equal: return left == right;
    case Word::NotEqual: return left != right;
    case Word::Less: return left < right;
    case Word::LessOrEqual: return left <= right;
    case Word::Greater: return left > right;
    default: return left >= right;
    }
}

} // namespace

Evaluator::Evaluator(Answer answer)
    : m_answer(std::move(answer))
    , m_locals(m_answer.tree().localNames.size())
{
}

Checked<Value> Evaluator::run(std::span<const Value> variables)
{
    FixedWorld world(variables);
    return run(world);
}

Checked<Value> Evaluator::run(World &world)
{
    const Tree &tree = m_answer.tree();
    m_world = &world;
    std::ranges::fill(m_locals, std::nullopt);
    try {
        const bool hasReturned = returnsFrom(tree.root);
        if (tree.vocabulary.result == Type::Nothing) {
            return 0;
        }
        if (!hasReturned) {
            const bool isList = tree.root.kind == Kind::Block && !tree.root.parts.empty();
            refuse(Cause::NoResult, (isList ? tree.root.parts.back() : tree.root).place);
        }
        return m_result;
    } catch (const AnswerError &failure) {
        AnswerError error = tree.source.located(failure, tree.notation);
        for (int i = 0; i < std::ssize(tree.vocabulary.variables); ++i) {
            const Variable &variable = tree.vocabulary.variables[i];
            error.facts.push_back({variable.name, variable.type, world.valueOf(i)});
        }
        return tl::unexpected(std::move(error));
    }
}

bool Evaluator::returnsFrom(const Node &statement)
{
    switch (statement.kind) {
    case Kind::Block:
    case Kind::Let:
        for (const Node &part : statement.parts) {
            if (returnsFrom(part)) {
                return true;
            }
        }
        return false;
    case Kind::If: {
        const Node *branch = chosenBranch(statement);
        return branch != nullptr && returnsFrom(*branch);
    }
    case Kind::Act: m_world->act(static_cast<int>(statement.value)); return false;
    case Kind::Assign: m_locals[statement.value] = valueOf(statement.parts.front()); return false;
    case Kind::Return: takeResult(statement); return true;
    default: valueOf(statement); return false;
    }
}

void Evaluator::takeResult(const Node &statement)
{
    if (m_answer.tree().vocabulary.result == Type::Nothing) {
        if (!statement.parts.empty()) {
            returnsFrom(statement.parts.front());
        }
    } else if (statement.parts.empty()) {
        refuse(Cause::NoResult, statement.place);
    } else {
        m_result = valueOf(statement.parts.front());
    }
}

// Most nodes are a number, a name or a comparison. This is small enough to be inlined, which
// spares them the call to workOut.
inline Value Evaluator::valueOf(const Node &node)
{
    if (node.kind == Kind::Literal) {
        return node.value;
    }
    if (node.kind == Kind::Variable) {
        return m_world->valueOf(static_cast<int>(node.value));
    }
    return node.kind == Kind::Compare ? compare(node) : workOut(node);
}

Value Evaluator::workOut(const Node &node)
{
    const auto holds = [this](const Node &part) { return valueOf(part) != 0; };
    switch (node.kind) {
    case Kind::Literal:
    case Kind::Variable:
    case Kind::Compare: return valueOf(node);
    case Kind::Local:
        if (!m_locals[node.value]) {
            refuse(Cause::NoValueYet, node.place);
        }
        return *m_locals[node.value];
    case Kind::Not: return !holds(node.parts.front());
    case Kind::And: return std::ranges::all_of(node.parts, holds);
    case Kind::Or: return std::ranges::any_of(node.parts, holds);
    case Kind::Xor: return std::ranges::count_if(node.parts, holds) % 2;
    case Kind::Negate: return negated(valueOf(node.parts.front()), node.place);
    case Kind::Arithmetic: return calculate(node);
    case Kind::Function: return callFunction(node);
    case Kind::CallRule: return callRule(node);
    case Kind::If:
        if (const Node *branch = chosenBranch(node)) {
            return valueOf(*branch);
        }
        break;
    case Kind::Block:
    case Kind::Let:
        for (const Node &part : node.parts) {
            if (&part == &node.parts.back()) {
                return valueOf(part);
            }
            returnsFrom(part);
        }
        break;
    case Kind::Assign:
    case Kind::Act:
    case Kind::Return: break;
    }
    refuse(Cause::NoResult, node.place);
}

inline const Node *Evaluator::chosenBranch(const Node &choice)
{
    std::size_t i = 0;
    for (; i + 1 < choice.parts.size(); i += 2) {
        if (valueOf(choice.parts[i]) != 0) {
            return &choice.parts[i + 1];
        }
    }
    return i < choice.parts.size() ? &choice.parts[i] : nullptr;
}

Value Evaluator::calculate(const Node &chain)
{
    Value result = valueOf(chain.parts.front());
    for (const Node &part : std::span(chain.parts).subspan(1)) {
        result = calculated(result, part.joinedBy, valueOf(part), chain.place);
    }
    return result;
}

bool Evaluator::compare(const Node &comparison)
{
    bool holds = true;
    Value left = valueOf(comparison.parts.front());
    for (const Node &part : std::span(comparison.parts).subspan(1)) {
        const Value right = valueOf(part);
        holds = holds && holdsBetween(left, comparison.sign, right);
        left = right;
    }
    return holds;
}

Value Evaluator::callFunction(const Node &call)
{
    Value result = valueOf(call.parts.front());
    if (call.sign == Word::Abs) {
        return result < 0 ? negated(result, call.place) : result;
    }
    if (call.sign == Word::Random) {
        const Value high = valueOf(call.parts.back());
        if (high < result) {
            refuse(Cause::EmptyRange, call.place);
        }
        return m_world->draw(result, high);
    }
    // `floor` has one argument, and it is whole already.
    for (const Node &part : std::span(call.parts).subspan(1)) {
        const Value next = valueOf(part);
        result = call.sign == Word::Min ? std::min(result, next) : std::max(result, next);
    }
    return result;
}

bool Evaluator::callRule(const Node &call)
{
    std::array<Value, Rule::mostArguments> arguments{};
    for (std::size_t i = 0; i < call.parts.size(); ++i) {
        arguments.at(i) = valueOf(call.parts[i]);
    }
    const Rule &rule = m_answer.tree().vocabulary.rules[call.value];
    return rule.holds(std::span(arguments).first(call.parts.size()));
}

} // namespace glassbox::language
