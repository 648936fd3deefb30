#include "AnnalynAlgorithm.h"

#include "AnnalynListing.h"
#include "CampWording.h"
#include "Numbers.h"

#include <algorithm>

namespace glassbox::annalyn {

namespace {

struct Place {
    const Term *term = nullptr;
    const Literal *literal = nullptr;
};

/// Empty unless the part is a literal.
Place placeOf(Rule rule, Part part)
{
    for (const Term &term : shapeOf(rule).terms) {
        const auto found = std::ranges::find(term.literals, part, &Literal::part);
        if (found != term.literals.end()) {
            return {&term, &*found};
        }
    }
    return {};
}

} // namespace

std::optional<bool> Evaluation::result() const
{
    const auto found = parts.find(shapeOf(call.rule).whole);
    return found == parts.end() ? std::nullopt : std::optional(found->second);
}

PartState Evaluation::stateOf(Part part) const
{
    const auto next = parts.lower_bound(part);
    if (next == parts.end()) {
        return PartState::Pending;
    }
    // Parts are numbered in the order that they run, so one that has been passed was skipped.
    if (next->first != part) {
        return PartState::Skipped;
    }
    return next->second ? PartState::True : PartState::False;
}

inside::Listing AnnalynAlgorithm::listing() const
{
    return AnnalynListing::make();
}

Evaluation AnnalynAlgorithm::apply(Evaluation evaluation, const RuleCall &call, Trace &trace) const
{
    evaluation = {call};
    trace.ran(shapeOf(call.rule).whole, evaluation);
    for (const RuleStep &step : stepsOf(call.rule, call.facts)) {
        evaluation.parts[step.line] = *step.condition;
        if (placeOf(call.rule, step.line).literal) {
            trace.tested(step.line, *step.condition, evaluation);
        } else {
            // A term or a whole rule has no line: it gets its value on the line that settles it.
            trace.steps.back().after = evaluation;
        }
    }
    return evaluation;
}

inside::Values AnnalynAlgorithm::values(const Evaluation &evaluation) const
{
    inside::Values list;
    for (const Fact fact : allFacts) {
        list.append(evaluation.call.facts[fact]);
    }
    const std::optional<bool> result = evaluation.result();
    list.append(result ? inside::Value(*result) : inside::Value());
    return list;
}

QString AnnalynAlgorithm::sentence(const Step &step, const Evaluation & /*before*/) const
{
    const auto [rule, facts] = step.after.call;
    const auto [term, literal] = placeOf(rule, step.line);
    if (!literal) {
        //: %1 is the name of an action.
        return tr("%1: the rule is given the facts of the camp.").arg(CampWording::name(rule));
    }

    const bool holds = *step.condition;
    const std::optional<bool> result = step.after.result();
    const Literal &last =
        result ? shapeOf(rule).terms.back().literals.back() : term->literals.back();
    const bool skips = step.after.stateOf(last.part) == PartState::Skipped;

    QString consequence = holds ? tr("So this part is true.") : tr("So this part is false.");
    if (result && *result) {
        consequence = skips ? tr("That makes the whole rule true, so the rest is skipped.")
                            : tr("That makes the whole rule true.");
    } else if (result) {
        consequence = skips ? tr("That makes the whole rule false, so the rest is skipped.")
                            : tr("That makes the whole rule false.");
    } else if (skips) {
        consequence = tr("That makes this bracket false, so the rest of it is skipped.");
    }
    return factSentence(literal->fact, facts[literal->fact]) + u' ' + consequence;
}

QString AnnalynAlgorithm::eventName(const RuleCall &call, const Evaluation & /*before*/) const
{
    //: The name of an action, and a row of its truth table.
    return tr("%1, row %2").arg(CampWording::name(call.rule), formatDigits(call.facts.row() + 1));
}

QString AnnalynAlgorithm::prompt(const Evaluation & /*evaluation*/) const
{
    return tr("Switch a fact or pick a row. Run goes down the truth table.");
}

std::optional<RuleCall> AnnalynAlgorithm::nextEvent(const Evaluation &evaluation) const
{
    const auto [rule, facts] = evaluation.call;
    return RuleCall{rule, Facts::fromRow((facts.row() + 1) % rowCount)};
}

QString AnnalynAlgorithm::factSentence(Fact fact, bool value)
{
    switch (fact) {
    case Fact::Knight: return value ? tr("The knight is awake.") : tr("The knight is asleep.");
    case Fact::Archer: return value ? tr("The archer is awake.") : tr("The archer is asleep.");
    case Fact::Prisoner:
        return value ? tr("The prisoner is awake.") : tr("The prisoner is asleep.");
    case Fact::Dog: break;
    }
    return value ? tr("The dog is here.") : tr("The dog is away.");
}

} // namespace glassbox::annalyn
