#include "PaperRun.h"

#include "Build.h"
#include "Builtin.h"
#include "CaseReplay.h"
#include "DrawSource.h"
#include "PaperWords.h"

#include <QLocale>
#include <QRegularExpression>

namespace glassbox::paper {

using namespace program;

namespace {

constexpr Cause shuffles{
    QT_TRANSLATE_NOOP("Program", "A worksheet cannot say what this random step gives.")};

/// Gives the inputs and the draws of an earlier run.
class Replayer : public Supplier {
public:
    explicit Replayer(const task::Case &values)
        : m_inputs(values.inputs)
        , m_draws(values.draws, std::nullopt)
    {
    }

    std::optional<QString> input(Machine & /*machine*/) override
    {
        return m_read < m_inputs.size() ? std::optional(task::textOf(m_inputs[m_read++]))
                                        : std::nullopt;
    }

    std::optional<std::int64_t> draw(Machine &machine) override
    {
        const Checked<std::int64_t> outcome = m_draws.next(machine.draw());
        return outcome ? std::optional(*outcome) : std::nullopt;
    }

private:
    const std::vector<task::CaseValue> &m_inputs;
    std::size_t m_read = 0;
    DrawSource m_draws;
};

QString shownIn(Machine &machine, Value value)
{
    const Dialect dialect = machine.tree().dialect;
    switch (value.tag) {
    case Tag::Unset: return {};
    case Tag::Whole: return PaperWords::of(value.bits, dialect);
    case Tag::Truth: return PaperWords::of(value.bits != 0, dialect);
    default: return machine.shown(value);
    }
}

bool mentionsGlobal(const Node &whole, std::size_t index)
{
    bool found = false;
    visitNodes(whole, [&](const Node &node) {
        found = found || (node.kind == Kind::Global && std::size_t(node.index) == index);
    });
    return found;
}

bool mayReadFirst(const Tree &tree, std::size_t given)
{
    for (const Function &function : tree.functions) {
        if (mentionsGlobal(function.body, given)) {
            return true;
        }
    }
    for (const Node &statement : tree.main.parts) {
        if (mentionsGlobal(statement, given)) {
            return statement.kind != Kind::Assign || statement.parts[0].kind != Kind::Global
                   || mentionsGlobal(statement.parts.back(), given);
        }
    }
    return false;
}

/// An open line that is more than numbers, just before a read, asks for the input.
void markPrompt(QString &printed)
{
    static const QRegularExpression asking(R"([\p{L}?:>])");
    const qsizetype start =
        std::max(printed.lastIndexOf(u'\n'), printed.lastIndexOf(Run::promptMark)) + 1;
    if (printed.sliced(start).contains(asking)) {
        std::fill(printed.begin() + start, printed.end(), Run::promptMark);
    }
}

/// Each outcome of a comparison is a way too, so that every part of a long test gets its turn.
void noteComparisons(const Machine &machine, Run &run)
{
    for (const Note &note : machine.notes()) {
        if (note.node->kind == Kind::Compare) {
            run.ways.emplace(note.node->place.start, note.value.bits != 0 ? -2 : -3);
        }
    }
}

/// Finds what the random call at that place gave, which for `choice` is more than its draw.
void noteDrawn(Machine &machine, Span place, Run &run)
{
    const auto notes = machine.notes();
    const auto note = std::ranges::find(notes, place, [](Note each) { return each.node->place; });
    if (note == notes.end() || note->value.is(Tag::None)) {
        run.problem = Problem(shuffles, place);
        run.problem->locateIn(machine.tree().text);
    } else {
        run.drawn.append(
            {machine.tree().text.mid(place.start, place.end - place.start).simplified(),
             shownIn(machine, note->value)});
    }
}

} // namespace

QString Run::output() const
{
    static const QRegularExpression idle(R"(\A\s*\n|[ \t\r]+(?=\n)|\s+\z)");
    return QString(printed).remove(promptMark).remove(idle);
}

Specimen::Specimen(Subject subject)
    : m_subject(std::move(subject))
    , m_program(m_subject.tree, {.takesNotes = true})
{
    const Tree &tree = m_subject.tree;
    const task::CaseRules &rules = m_subject.rules;
    for (std::size_t at = 0; at < rules.given.size(); ++at) {
        m_needs.push_back(mayReadFirst(tree, at));
        if (rules.compared == task::Compared::Variables && rules.given[at].isCompared
            && (m_needs.back() || mentionsGlobal(tree.main, at))) {
            m_resultNames += rules.given[at].name;
        }
    }
    static const QRegularExpression printer("print|write|put|<<",
                                            QRegularExpression::CaseInsensitiveOption);
    bool prints = false;
    const auto look = [&](const Node &node) {
        prints = prints
                 || (node.builtin != nullptr && QString(node.builtin->name).contains(printer)
                     && node.builtin->name != QLatin1String("input"));
    };
    visitNodes(tree.main, look);
    for (const Function &function : tree.functions) {
        visitNodes(function.body, look);
    }
    if (!prints && m_resultNames.isEmpty()) {
        const inside::SourceCode source(tree);
        const inside::StepMap stepMap(source);
        for (const Variable &global : tree.globals) {
            if (!global.name.isEmpty() && stepMap.variables().contains(global.name)) {
                m_resultNames += global.name;
            }
        }
    }
}

void Specimen::setGiven(Machine &machine, const task::Case &values) const
{
    for (std::size_t at = 0; at < values.given.size(); ++at) {
        if (needs(at)) {
            machine.setGlobal(int(at), task::valueIn(machine, values.given[at]));
        }
    }
}

Run Specimen::run(std::vector<task::CaseValue> given, Supplier &supplier) const
{
    constexpr int mostSteps = 150;
    return follow(m_program, std::move(given), supplier, mostSteps);
}

bool Specimen::isMatchedBy(const Program &other, const Run &run) const
{
    constexpr int mostSteps = 1000;
    Replayer replayer(run.values);
    const Run its = follow(other, run.values.given, replayer, mostSteps);
    return its.hasEnded && its.results == run.results && its.output() == run.output();
}

Run Specimen::follow(const Program &program, std::vector<task::CaseValue> given, Supplier &supplier,
                     std::int64_t mostSteps) const
{
    constexpr qsizetype mostLetters = 4000;
    const bool isOwn = &program == &m_program;
    Run run{{std::move(given)}};
    Machine machine(program, {.zeroDigit = QLocale().zeroDigit().front().unicode()});
    setGiven(machine, run.values);
    for (std::size_t at = 0; at < run.values.given.size(); ++at) {
        run.starts += shownIn(machine, machine.global(int(at)));
    }

    int from = -1;
    std::optional<Span> drawing;
    Stop stop = machine.run(0);
    while (true) {
        run.printed += QString::fromStdString(machine.takeOutput());
        noteComparisons(machine, run);
        if (drawing && stop != Stop::Failed) {
            noteDrawn(machine, *std::exchange(drawing, {}), run);
        }
        if (stop <= Stop::Failed || run.problem || machine.steps() > mostSteps
            || run.printed.size() > mostLetters) {
            break;
        }
        if (stop == Stop::NeedsInput) {
            const std::optional<QString> line = supplier.input(machine);
            if (!line) {
                break;
            }
            markPrompt(run.printed);
            run.values.inputs.emplace_back(*line);
            machine.giveInput(line->toStdString() + '\n');
        } else if (stop == Stop::NeedsDraw) {
            const std::optional<std::int64_t> outcome = supplier.draw(machine);
            if (!outcome) {
                break;
            }
            drawing = isOwn ? machine.placed(Problem(shuffles, std::nullopt)).place : std::nullopt;
            run.values.draws.push_back(*outcome);
            machine.giveDraw(*outcome);
        } else if (stop == Stop::Paused && isOwn && machine.statement() != nullptr) {
            const int to = machine.statement()->place.start;
            run.ways.emplace(std::exchange(from, to), to);
        }
        stop = machine.run(stop == Stop::Paused ? 1 : 0);
    }

    run.ways.emplace(from, -1);
    run.steps = machine.steps();
    run.hasEnded = stop == Stop::Finished && !run.problem;
    if (stop == Stop::Failed) {
        run.problem = machine.problem();
    }
    const std::vector<Variable> &globals = program.tree().globals;
    for (const QString &name : m_resultNames) {
        const auto found = std::ranges::find(globals, name, &Variable::name);
        run.results += found == globals.end()
                           ? QString()
                           : shownIn(machine, machine.global(int(found - globals.begin())));
    }
    return run;
}

} // namespace glassbox::paper
