#include "PaperTrace.h"

#include "Build.h"
#include "PaperWords.h"
#include "Stepper.h"

namespace glassbox::paper {

using namespace program;
using inside::Moment;

namespace {

/// The stepper keeps variables by their names, and a call's are gone after its last line. So each
/// variable gets a name of its own, and each subprogram a last line that does nothing.
Tree easyToWatch(Tree tree)
{
    int count = 0;
    const auto setApart = [&count](std::vector<Variable> &variables) {
        for (Variable &variable : variables) {
            variable.name += variable.name.isEmpty() ? QString() : u'\n' + QString::number(++count);
        }
    };
    setApart(tree.globals);
    for (Function &function : tree.functions) {
        setApart(function.locals);
        std::vector<Node> &body = function.body.parts;
        const auto last =
            std::find_if_not(body.rbegin(), body.rend(), std::mem_fn(&Node::isImplied));
        body.insert(last.base(), Node{.kind = Kind::Pass});
    }
    return tree;
}

class Tracer {
public:
    explicit Tracer(const Question &question)
        : m_run(*question.run)
        , m_specimen(*question.specimen)
        , m_source(easyToWatch(m_specimen.subject().tree))
    {
        addColumns(nullptr, m_source.tree().globals);
        for (const Function &function : m_source.tree().functions) {
            addColumns(&function, function.locals);
        }
    }

    Trace run()
    {
        using enum inside::Stepper::State;
        inside::Stepper stepper(m_source, m_stepMap, {m_run.values.draws, std::nullopt}, {});
        add(stepper.begin({[this](Machine &machine) {
            m_specimen.setGiven(machine, m_run.values);
            machine.restart();
            return true;
        }}));
        const std::vector<task::CaseValue> &inputs = m_run.values.inputs;
        while (m_trace.rows.size() <= Trace::mostRows
               && (m_run.hasEnded || stepper.machine().steps() < m_run.steps - 1)) {
            if (stepper.state() == Running) {
                add(stepper.step());
            } else if (stepper.state() == WaitsForInput && m_inputs < std::ssize(inputs)) {
                add(stepper.giveInput(task::textOf(inputs[std::size_t(m_inputs++)])));
            } else {
                m_trace.isWhole = m_run.hasEnded;
                break;
            }
        }
        nameColumns();
        return m_trace;
    }

private:
    struct Watched {
        const Function *function;
        QString name;

        bool operator==(const Watched &) const = default;
    };

    /// In C one function may have two variables of one name, which share a column.
    void addColumns(const Function *function, const std::vector<Variable> &variables)
    {
        for (const Variable &variable : variables) {
            const Watched watched{function, variable.name.section(u'\n', 0, 0)};
            if (const qsizetype at = m_stepMap.columnOf(variable); at >= 0) {
                if (!m_watched.contains(watched)) {
                    m_watched += watched;
                }
                m_columns[at] = m_watched.indexOf(watched);
                if (variable.type == Type::Int8) {
                    m_letterColumns += at;
                }
            }
        }
    }

    void nameColumns()
    {
        for (const Watched &watched : std::as_const(m_watched)) {
            const bool isClear =
                watched.function == nullptr
                || std::ranges::count(m_watched, watched.name, &Watched::name) == 1;
            m_trace.variables +=
                isClear ? watched.name : watched.name + "\n(" + watched.function->name + u')';
        }
    }

    void addTarget(const Node &target, const Moment &moment, QList<qsizetype> &set) const
    {
        if (target.kind == Kind::Global) {
            set += m_stepMap.columnOf(m_source.tree().globals[target.index]);
        } else if (target.kind == Kind::Local && moment.call) {
            set += m_stepMap.columnOf(moment.call->function->locals[target.index]);
        } else if (target.kind == Kind::Index || target.kind == Kind::Pointee
                   || target.kind == Kind::Attribute) {
            addTarget(target.parts[0], moment, set);
        } else if (target.kind == Kind::Tuple) {
            for (const Node &part : target.parts) {
                addTarget(part, moment, set);
            }
        }
    }

    /// The variables that a line sets, though it may be to the values that they had.
    QList<qsizetype> targetsOf(const Moment &moment) const
    {
        QList<qsizetype> set;
        if (moment.kind == Moment::Kind::Enters) {
            const Function &function = *moment.call->function;
            for (int at = 0; at < function.parameterCount; ++at) {
                set += m_stepMap.columnOf(function.locals[at]);
            }
        }
        if (moment.node == nullptr || moment.kind == Moment::Kind::Calls) {
            return set;
        }
        const Node &node = *moment.node;
        if (node.kind == Kind::Count || node.kind == Kind::ForEach) {
            if (moment.kind == Moment::Kind::LoopGoesOn) {
                addTarget(node.parts[0], moment, set);
            }
        } else if (node.kind == Kind::Assign || node.kind == Kind::Update) {
            for (std::size_t at = 0; at + 1 < node.parts.size(); ++at) {
                addTarget(node.parts[at], moment, set);
            }
        } else if (!moment.typed.isEmpty()) {
            visitNodes(node, [&](const Node &part) {
                if (part.kind == Kind::AddressOf) {
                    addTarget(part.parts[0], moment, set);
                }
            });
        }
        return set;
    }

    /// C's `char` is shown as its letter.
    QString valueIn(const Moment &moment, qsizetype at) const
    {
        const auto *code = std::get_if<std::int64_t>(&moment.values[at]);
        return code != nullptr && *code >= ' ' && *code <= '~' && m_letterColumns.contains(at)
                   ? QString("'%1'").arg(QChar(char16_t(*code)))
                   : PaperWords::of(moment.values[at], m_source.tree().dialect);
    }

    /// What the moment printed, but for prompts.
    QString takeOutput(const Moment &moment)
    {
        QString output =
            m_run.printed.mid(m_letters, moment.printed.size()).remove(Run::promptMark);
        m_letters += moment.printed.size();
        if (output == u"\n") {
            return PaperWords::tr("(line break)");
        }
        output.chop(output.endsWith(u'\n') ? 1 : 0);
        return output.trimmed().isEmpty() && !output.isEmpty()
                   ? u'"' + output.replace(u'\n', QString(" / ")) + u'"'
                   : output.replace(u'\n', QString(" / "));
    }

    QMap<qsizetype, QString> valuesSetBy(const Moment &moment) const
    {
        QMap<qsizetype, QString> values;
        const QList<qsizetype> targets = targetsOf(moment);
        const Function *function = moment.call ? moment.call->function : nullptr;
        for (const auto &[at, column] : m_columns.asKeyValueRange()) {
            // Back from a call of itself, a function's variables have not changed but come back.
            const bool comesBack = function != nullptr && m_watched[column].function == function
                                   && moment.call != m_before.call;
            const bool changes = moment.values[at] != m_before.values.value(at) && !comesBack;
            const QString shown = valueIn(moment, at);
            if (!shown.isEmpty() && (changes || targets.contains(at))) {
                values[column] = shown;
            }
        }
        return values;
    }

    QString testOf(const Moment &moment) const
    {
        const Node *test = moment.node;
        if (!moment.condition || moment.kind < Moment::Kind::Branch
            || moment.kind > Moment::Kind::LoopEnds || test->kind >= Kind::While) {
            return {};
        }
        // UNTIL at the top of a loop is read as WHILE NOT, with no NOT in the text.
        const bool isTurned = test->kind == Kind::Not && test->place == test->parts[0].place;
        return PaperWords::of(*moment.condition != isTurned, m_source.tree().dialect);
    }

    void add(const QList<Moment> &moments)
    {
        for (const Moment &moment : moments) {
            Trace::Row row{.line = moment.isLine() ? m_source.lineAt(moment.place) + 1 : 0,
                           .test = testOf(moment),
                           .output = takeOutput(moment)};
            m_draws += moment.draws.size();
            if (moment.kind == Moment::Kind::Calls) {
                m_callingLines[moment.call.get()] = row.line;
            } else if (moment.call && moment.node != nullptr && moment.node->place == Span()) {
                row.line = m_callingLines.value(moment.call->caller.get());
            }
            if (moment.kind == Moment::Kind::Returns) {
                row.returned = PaperWords::of(moment.values.value(m_stepMap.resultColumn()),
                                              m_source.tree().dialect);
            } else if (moment.kind != Moment::Kind::Calls) {
                row.values = valuesSetBy(moment);
                m_before = moment;
            }
            row.inputs = m_inputs;
            row.draws = m_draws;
            if (!row.values.isEmpty() || !(row.returned + row.test + row.output).isEmpty()) {
                m_trace.rows += row;
            }
        }
    }

    const Run &m_run;
    const Specimen &m_specimen;
    inside::SourceCode m_source;
    inside::StepMap m_stepMap{m_source};
    QList<Watched> m_watched;
    QMap<qsizetype, qsizetype> m_columns; ///< Ours, by the stepper's.
    QList<qsizetype> m_letterColumns;
    QHash<const inside::Call *, int> m_callingLines;
    Moment m_before;
    qsizetype m_letters = 0;
    qsizetype m_inputs = 0;
    qsizetype m_draws = 0;
    Trace m_trace;
};

} // namespace

Trace Trace::of(const Question &question)
{
    return Tracer(question).run();
}

} // namespace glassbox::paper
