#include "AnswerAsPseudocode.h"

#include "Build.h"
#include "Printers.h"

namespace glassbox::paper {

using namespace program;
using answers::written;
using answers::writtenParts;

namespace {

using Statements = QList<const Node *>;

/// Higher is tighter.
int tightnessOf(const Node &node)
{
    switch (node.kind) {
    case Kind::Or: return 1;
    case Kind::And: return 2;
    case Kind::Not: return 3;
    case Kind::Compare: return 4;
    case Kind::Operation:
        return node.parts[1].joinedBy == Operator::BitXor     ? 0
               : node.parts[1].joinedBy <= Operator::Subtract ? 5
                                                              : 6;
    case Kind::Negate: return 7;
    default: return 8;
    }
}

bool holdsReturn(const Node &statement)
{
    bool holds = false;
    visitNodes(statement, [&](const Node &node) { holds = holds || node.kind == Kind::Return; });
    return holds;
}

class AnswerWriter {
public:
    AnswerWriter(const answers::Answer &answer, QString result)
        : m_answer(answer)
        , m_result(std::move(result))
        , m_hasFailed(answer.mayRepeat()
                      || answer.tree().globals.size() > answer.vocabulary().variables.size())
    {
    }

    std::optional<QString> run()
    {
        const QStringList lines = linesOf({&m_answer.function().body});
        return m_hasFailed ? std::nullopt : std::optional(lines.join(u'\n'));
    }

private:
    QString fail()
    {
        m_hasFailed = true;
        return {};
    }

    /// A `return` ends its way, so what follows a choice that holds one goes inside each branch.
    QStringList linesOf(Statements statements)
    {
        constexpr int mostStatements = 300;
        QStringList lines;
        while (!statements.isEmpty() && !m_hasFailed) {
            m_hasFailed = ++m_count > mostStatements;
            const Node &node = written(*statements.takeFirst());
            if (node.kind == Kind::Block) {
                const std::vector<const Node *> parts = writtenParts(node);
                statements = Statements(parts.begin(), parts.end()) + statements;
            } else if (node.kind == Kind::If) {
                lines += choiceOf(node,
                                  holdsReturn(node) ? std::exchange(statements, {}) : Statements());
            } else if (node.kind == Kind::Return) {
                return node.parts.empty() ? lines
                                          : lines << m_result + " ← " + valueOf(node.parts[0]);
            } else if (node.kind == Kind::Assign && node.parts.size() == 2) {
                lines += valueOf(node.parts[0]) + " ← " + valueOf(node.parts[1]);
            } else {
                lines += node.kind == Kind::Act ? valueOf(node) : fail();
            }
        }
        return lines;
    }

    QStringList choiceOf(const Node &choice, const Statements &rest)
    {
        QStringList lines;
        std::size_t at = 0;
        for (; at + 1 < choice.parts.size(); at += 2) {
            lines += (at == 0 ? "IF " : "ELSE IF ") + valueOf(choice.parts[at]) + " THEN";
            lines += linesOf(Statements{&choice.parts[at + 1]} + rest);
        }
        QStringList otherwise =
            linesOf(at < choice.parts.size() ? Statements{&choice.parts[at]} + rest : rest);
        if (otherwise.value(0).startsWith(u"IF ")
            && otherwise.indexOf(u"END IF") == otherwise.size() - 1) {
            otherwise.first().prepend(u"ELSE ");
            return lines + otherwise;
        }
        return (otherwise.isEmpty() ? lines : lines << "ELSE" << otherwise) << "END IF";
    }

    QString operandOf(const Node &whole, const Node &parent)
    {
        const Node &node = written(whole);
        const int inner = tightnessOf(node);
        const bool isWhole = inner == 8 || (node.kind == Kind::Not && inner >= tightnessOf(parent));
        const bool isBare = isWhole || (!node.isBracketed && inner > tightnessOf(parent));
        return isBare ? valueOf(node) : u'(' + valueOf(node) + u')';
    }

    QString signBefore(const Node &part, const Node &chain)
    {
        static const QMap<Operator, QString> signs{
            {Operator::Add, "+"},      {Operator::Subtract, "-"},
            {Operator::Multiply, "*"}, {Operator::FloorDivide, "DIV"},
            {Operator::Modulo, "MOD"}, {Operator::BitXor, "XOR"},
            {Operator::Equal, "="},    {Operator::NotEqual, "≠"},
            {Operator::Less, "<"},     {Operator::LessOrEqual, "≤"},
            {Operator::Greater, ">"},  {Operator::GreaterOrEqual, "≥"}};
        return chain.kind == Kind::And         ? "AND"
               : chain.kind == Kind::Or        ? "OR"
               : signs.contains(part.joinedBy) ? signs[part.joinedBy]
                                               : fail();
    }

    QString valueOf(const Node &whole)
    {
        const Node &node = written(whole);
        const QString name = answers::leafText(node, m_answer).value_or(QString());
        QStringList parts;
        switch (node.kind) {
        case Kind::Literal:
        case Kind::Global:
        case Kind::Local: return name;
        case Kind::Act: return node.parts.empty() ? name : fail();
        case Kind::Not: return "NOT " + operandOf(node.parts[0], node);
        case Kind::Negate: return u'-' + operandOf(node.parts[0], node);
        case Kind::And:
        case Kind::Or:
        case Kind::Compare:
        case Kind::Operation:
            for (const Node &part : node.parts) {
                parts += parts.isEmpty() ? QString() : signBefore(part, node);
                parts += operandOf(part, node);
            }
            return parts.join(u' ').trimmed();
        case Kind::CallBuiltin:
            for (const Node &part : node.parts) {
                parts += valueOf(part);
            }
            return QStringList{"min", "max", "abs", "floor", "random"}.contains(name)
                       ? name.toUpper() + u'(' + parts.join(u", ") + u')'
                       : fail();
        default: return fail();
        }
    }

    const answers::Answer &m_answer;
    QString m_result;
    bool m_hasFailed;
    int m_count = 0;
};

} // namespace

std::optional<QString> pseudocodeOf(const answers::Answer &answer, const QString &result)
{
    return AnswerWriter(answer, result).run();
}

} // namespace glassbox::paper
