#include "TrialRecording.h"

#include "CaseReplay.h"
#include "Numbers.h"

#include <cmath>

namespace glassbox::write {

using inside::Moment;

inside::Recording::Start startOfCase(const task::CaseRules &rules, const task::Case &shown)
{
    QStringList inputs;
    std::ranges::transform(shown.inputs, std::back_inserter(inputs), task::textOf);
    for (std::size_t at = 0; at < shown.given.size(); ++at) {
        if (rules.given[at].canBeRead) {
            inputs.prepend(task::textOf(shown.given[at]));
        }
    }
    const auto give = [given = shown.given](program::Machine &machine) {
        for (std::size_t at = 0; at < given.size(); ++at) {
            machine.setGlobal(int(at), task::valueIn(machine, given[at]));
        }
    };
    return {.draws = shown.draws, .inputs = inputs, .prepare = give};
}

inside::Position TrialRecording::reachParting(const task::Counterexample &found)
{
    while (at(last()).steps <= found.step) {
        const bool isFar = found.step - at(last()).steps > stepsOfAHurry;
        if (!(isFar && hurry()) && !extend()) {
            return last();
        }
    }
    if (found.fault == task::Fault::Fails && at(last()).problem) {
        return last();
    }
    inside::Position parting = first();
    while (parting < last()
           && (at(parting).steps <= found.step || at(parting).kind == Moment::Kind::Operand)) {
        ++parting;
    }
    return parting;
}

inside::Position TrialRecording::reachEndOfEvent()
{
    while (extend() && !endsEvent(last()) && last() < mostMoments) {
    }
    return last();
}

inside::SourceCode TrialRecording::sourceOf(const answers::Answer &answer)
{
    program::Tree tree = answer.tree();
    if (QString &name = tree.functions[std::size_t(answer.entry())].name; name.isEmpty()) {
        name = QCoreApplication::translate("TrialRecording", "answer");
    }
    return inside::SourceCode(std::move(tree));
}

void TrialRecording::call(program::Machine &machine, const answers::Answer &answer,
                          std::span<const answers::Whole> variables)
{
    const answers::Vocabulary &vocabulary = answer.vocabulary();
    for (std::size_t at = 0; at < variables.size(); ++at) {
        const bool isTruth = vocabulary.variables[at].type == program::Type::Truth;
        machine.setGlobal(int(at), isTruth ? program::Value::truth(variables[at] != 0)
                                           : program::Value::whole(variables[at]));
    }
    std::vector<program::Value> arguments(std::size_t(answer.function().parameterCount));
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        arguments[at] = machine.global(vocabulary.parameters[at]);
    }
    machine.call(answer.entry(), arguments);
}

std::optional<answers::Whole> TrialRecording::resultAt(const Moment &moment) const
{
    const bool isOutermost = moment.call && !moment.call->caller;
    return isOutermost ? wholeIn(moment.values.value(stepMap().resultColumn())) : std::nullopt;
}

std::optional<answers::Whole> wholeIn(const inside::Value &value)
{
    if (const auto *whole = std::get_if<std::int64_t>(&value)) {
        return *whole;
    }
    if (const bool *truth = std::get_if<bool>(&value)) {
        return *truth ? 1 : 0;
    }
    constexpr double largestExact = 9007199254740992.0;
    bool isNumber = false;
    const auto *shown = std::get_if<QString>(&value);
    const double real = shown != nullptr ? withLatinDigits(*shown).toDouble(&isNumber) : 0;
    return isNumber && std::abs(real) <= largestExact ? std::optional(std::llround(real))
                                                      : std::nullopt;
}

} // namespace glassbox::write
