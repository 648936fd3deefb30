#include "ReviewRecording.h"

#include "CodeWords.h"

namespace glassbox::marks {

using inside::Moment;

ReviewRecording::ReviewRecording()
    : TrialRecording(inside::SourceCode(program::Tree{.text = {}, .main = {program::Kind::Block}}))
{
}

void ReviewRecording::openProgram(program::Tree tree, const task::CaseRules &rules,
                                  const task::Case &shown)
{
    m_calls.reset();
    inside::SourceCode source(std::move(tree));
    source.showNamesAs([](const QString &name, inside::Dialect notation) {
        return notation == inside::Dialect::Pseudocode ? task::localWord(name) : name;
    });
    open(std::move(source), write::startOfCase(rules, shown));
}

inside::Position ReviewRecording::openCalls(task::WrongRun run)
{
    m_calls = std::move(run);
    open(sourceOf(m_calls->answer), {.runsMain = false, .callsFunctions = true});
    for (std::size_t call = 0; call <= m_calls->shownCall; ++call) {
        reachEndOfEvent();
    }
    return last();
}

QString ReviewRecording::eventName(const Moment &moment) const
{
    return m_calls && moment.event ? m_calls->nameOf(std::size_t(moment.event->number))
                                   : Recording::eventName(moment);
}

// An event's number is its call's.
std::optional<inside::Event> ReviewRecording::nextEvent(const Moment &last) const
{
    const std::int64_t next = last.event ? last.event->number + 1 : 0;
    if (!m_calls || next >= std::ssize(m_calls->calls)) {
        return std::nullopt;
    }
    const auto begin = [this, next](program::Machine &machine) {
        call(machine, m_calls->answer, m_calls->calls.at(std::size_t(next)));
        return true;
    };
    return inside::Event{begin, 0, next};
}

/// One of the game's actions, or after those one of its rules.
void ReviewRecording::doAction(program::Machine &machine)
{
    const answers::Vocabulary &vocabulary = m_calls->answer.vocabulary();
    if (const int rule = machine.action() - vocabulary.actOfRule(0); rule >= 0) {
        std::vector<answers::Whole> facts;
        std::ranges::transform(machine.actionArguments(), std::back_inserter(facts),
                               [](program::Value fact) { return fact.bits != 0 ? 1 : 0; });
        machine.answerAction(
            program::Value::truth(vocabulary.rules.at(std::size_t(rule)).holds(facts)));
        return;
    }
    task::WrongRun::Variables variables(vocabulary.variables.size());
    for (std::size_t at = 0; at < variables.size(); ++at) {
        variables[at] = machine.global(int(at)).bits;
    }
    m_calls->act(machine.action(), variables);
    for (std::size_t at = 0; at < variables.size(); ++at) {
        machine.setGlobal(int(at), program::Value::whole(variables[at]));
    }
}

} // namespace glassbox::marks
