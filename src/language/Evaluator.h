#pragma once

#include "Answer.h"

namespace glassbox::language {

struct Node;

/// The game, as a running answer sees it. A judge overrides what its vocabulary offers.
class World {
public:
    virtual ~World() = default;

    /// Asked at every mention, so an answer sees at once what its actions did.
    virtual Value valueOf(int variable) const = 0;

    virtual void act(int /*action*/) {}

    /// The result of `random(low, high)`. Always `low <= high`.
    virtual Value draw(Value low, Value /*high*/) { return low; }
};

/// Runs one answer, any number of times. A run that succeeds allocates nothing.
class Evaluator {
public:
    explicit Evaluator(Answer answer);

    /// The answer's result, or 0 if the vocabulary asks for none.
    Checked<Value> run(World &world);

    /// For an answer with no actions and no `random`: the variables' values, by index.
    Checked<Value> run(std::span<const Value> variables);

private:
    bool returnsFrom(const Node &statement);
    void takeResult(const Node &statement);
    Value valueOf(const Node &node);
    Value workOut(const Node &node);
    const Node *chosenBranch(const Node &choice);
    Value calculate(const Node &chain);
    bool compare(const Node &comparison);
    Value callFunction(const Node &call);
    bool callRule(const Node &call);

    Answer m_answer;
    World *m_world = nullptr;
    std::vector<std::optional<Value>> m_locals;
    Value m_result = 0;
};

} // namespace glassbox::language
