#include "PaperCondition.h"

#include "Decoys.h"
#include "GatesOfTree.h"
#include "PaperTable.h"
#include "PaperWords.h"
#include "ValuePicker.h"

#include <QRegularExpression>

#include <numeric>

namespace glassbox::paper {

using namespace program;

namespace {

const Node &asWritten(const Node &node)
{
    const bool isAdded =
        node.kind == Kind::Convert || (node.kind == Kind::Not && node.place == node.parts[0].place);
    return isAdded ? asWritten(node.parts[0]) : node;
}

bool isLogical(const Node &node, Dialect dialect)
{
    const bool isXor = dialect == Dialect::Pseudocode && node.kind == Kind::Operation
                       && node.parts.back().joinedBy == Operator::BitXor;
    return isXor || node.kind == Kind::And || node.kind == Kind::Or || node.kind == Kind::Not;
}

/// On one line, and without brackets around the whole.
QString bareTextOf(const Subject &subject, const Node &node)
{
    const QString text = subject.textAt(node.place).simplified();
    qsizetype depth = 0;
    const auto closing = std::ranges::find_if(text, [&depth](QChar sign) {
        depth += sign == u'(' ? 1 : sign == u')' ? -1 : 0;
        return depth == 0;
    });
    return text.startsWith(u'(') && text.end() - closing == 1 ? text.sliced(1).chopped(1) : text;
}

} // namespace

QList<Condition> Condition::allIn(const Subject &subject)
{
    QList<Condition> found;
    find(subject, subject.tree.main, found);
    for (const Function &function : subject.tree.functions) {
        find(subject, function.body, found);
    }
    return found;
}

void Condition::find(const Subject &subject, const Node &whole, QList<Condition> &found)
{
    const Node &node = asWritten(whole);
    if (node.isImplied || !isLogical(node, subject.dialect())) {
        for (const Node &part : node.parts) {
            find(subject, part, found);
        }
        return;
    }
    const Condition condition(subject, node);
    if (condition.m_isSound && !condition.m_atoms.isEmpty() && condition.m_atoms.size() <= mostAtoms
        && std::ranges::count(found, condition.text(), &Condition::text) == 0) {
        found += condition;
    }
}

Condition::Condition(const Subject &subject, const Node &whole)
    : m_dialect(subject.dialect())
    , m_text(bareTextOf(subject, whole))
    , m_varied(subject.text())
{
    overAtoms(subject, whole);
}

/// The same with a global for each atom, as the gates want it.
Node Condition::overAtoms(const Subject &subject, const Node &whole)
{
    const Node &node = asWritten(whole);
    const QString text = bareTextOf(subject, node);
    if (node.kind == Kind::Literal) {
        return node;
    }
    if (!isLogical(node, m_dialect)) {
        if (!m_atoms.contains(text)) {
            m_atoms += text;
        }
        return {.kind = Kind::Global, .index = int(m_atoms.indexOf(text))};
    }
    Node plain{.kind = node.kind};
    plain.parts.reserve(node.parts.size());
    for (const Node &part : node.parts) {
        plain.parts.push_back(overAtoms(subject, part));
        plain.parts.back().joinedBy = part.joinedBy;
    }
    vary(subject, node);
    const std::optional<logic::Gate> gate = logic::gatesOf(plain, int(m_atoms.size()));
    // The label of a CASE is read as an OR too, but does not name what it compares.
    const bool isLabel = node.kind == Kind::Or
                         && !subject.textAt({node.parts[0].place.end, node.parts[1].place.start})
                                 .contains(QRegularExpression(R"([\p{L}|∨])"));
    m_isSound = m_isSound && gate && !isLabel && text.count(u'(') == text.count(u')');
    if (gate && std::ranges::count(m_parts, text, &Part::text) == 0) {
        m_parts.append({text, *gate});
    }
    return plain;
}

void Condition::vary(const Subject &subject, const Node &node)
{
    const auto replace = [&](Span place, const QString &text) {
        m_varied += QString(subject.text()).replace(place.start, place.end - place.start, text);
    };
    if (node.kind == Kind::Not) {
        replace(node.place, subject.textAt(node.parts[0].place));
    }
    for (std::size_t at = 1; at < node.parts.size(); ++at) {
        const Span between{node.parts[at - 1].place.end, node.parts[at].place.start};
        for (const QString &word : decoysOf(subject.textAt(between), false, {})) {
            replace(between, word);
        }
    }
}

Block Condition::table(qsizetype mostSteps, Random &random) const
{
    QList<int> rows(rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    shuffle(rows, random);
    QList<Column> columns;
    const auto add = [&](Column column, logic::Gate gate) {
        for (const int row : std::as_const(rows)) {
            std::vector<bool> values(m_atoms.size());
            for (std::size_t at = 0; at < values.size(); ++at) {
                values[at] = (row >> at & 1) != 0;
            }
            column.cells += PaperWords::of(gate.evaluate(values), m_dialect);
        }
        columns += column;
    };
    for (int at = 0; at < m_atoms.size(); ++at) {
        add({m_atoms[at]}, {.index = at});
    }
    for (const Part &part : m_parts.mid(0, std::min(mostSteps, m_parts.size() - 1))) {
        add({.heading = part.text, .isAnswer = true}, part.gate);
    }
    add({.heading = PaperWords::tr("Result"), .isAnswer = true, .isCode = false},
        m_parts.last().gate);
    return tableOf(columns);
}

} // namespace glassbox::paper
