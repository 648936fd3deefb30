#include "Printers.h"

namespace glassbox::language {
namespace {

class CodePrinter {
public:
    explicit CodePrinter(const Tree &tree)
        : m_tree(tree)
    {
    }

    std::optional<QString> whole()
    {
        const Node &root = m_tree.root;
        if (root.kind == Kind::Return && !root.parts.empty()
            && m_tree.vocabulary.result != Type::Nothing) {
            m_lines += value(root.parts.front());
        } else {
            statement(root, 0);
        }
        if (m_lacksForm) {
            return std::nullopt;
        }
        return m_lines.isEmpty() ? QStringLiteral("pass") : m_lines.join(u'\n');
    }

private:
    void addLine(int depth, const QString &text)
    {
        constexpr qsizetype indent = 2;
        m_lines += QString(indent * depth, u' ') + text;
    }

    void statement(const Node &node, int depth)
    {
        switch (node.kind) {
        case Kind::Block:
            for (const Node &part : node.parts) {
                statement(part, depth);
            }
            break;
        case Kind::If: ifStatement(node, depth); break;
        case Kind::Assign: addLine(depth, assignment(node)); break;
        case Kind::Return:
            addLine(depth, node.parts.empty()
                               ? QStringLiteral("return")
                               : QStringLiteral("return ") + value(node.parts.front()));
            break;
        default: addLine(depth, value(node));
        }
    }

    QString assignment(const Node &node)
    {
        return leafText(node, m_tree) + QStringLiteral(" := ") + value(node.parts.front());
    }

    void ifStatement(const Node &node, int depth)
    {
        for (std::size_t i = 0; i < node.parts.size(); ++i) {
            QString opener = i == 0 ? QString() : QStringLiteral("} else ");
            if (i + 1 < node.parts.size()) {
                opener += QStringLiteral("if ") + value(node.parts[i++]) + u' ';
            }
            addLine(depth, opener + u'{');
            statement(node.parts[i], depth + 1);
        }
        addLine(depth, QStringLiteral("}"));
    }

    QString value(const Node &whole)
    {
        const Node &node = withoutLoneChains(whole);
        switch (node.kind) {
        case Kind::Not: return QStringLiteral("(not ") + value(node.parts.front()) + u')';
        case Kind::Negate: return QStringLiteral("(-") + value(node.parts.front()) + u')';
        case Kind::And: return joined(node, u" and ");
        case Kind::Or: return joined(node, u" or ");
        case Kind::Xor: return joined(node, u" xor ");
        case Kind::Compare:
            m_lacksForm = m_lacksForm || node.parts.size() != 2;
            return joined(node, u' ' + signText(node.sign) + u' ');
        case Kind::Arithmetic: return calculation(node);
        case Kind::Function: return signText(node.sign) + joined(node, u", ");
        case Kind::CallRule:
        case Kind::Act: return leafText(node, m_tree) + joined(node, u", ");
        case Kind::If: return choice(node);
        case Kind::Block:
        case Kind::Let:
            m_lacksForm = m_lacksForm || !node.parts.empty();
            return QStringLiteral("pass");
        default:
            return node.value < 0 ? u'(' + leafText(node, m_tree) + u')' : leafText(node, m_tree);
        }
    }

    QString joined(const Node &node, QStringView joiner)
    {
        QStringList parts;
        for (const Node &part : node.parts) {
            parts += value(part);
        }
        return u'(' + parts.join(joiner) + u')';
    }

    QString calculation(const Node &chain)
    {
        QString text = QString(std::ssize(chain.parts) - 1, u'(') + value(chain.parts.front());
        for (const Node &part : std::span(chain.parts).subspan(1)) {
            text += u' ' + signText(part.joinedBy) + u' ' + value(part) + u')';
        }
        return text;
    }

    QString choice(const Node &node)
    {
        QString text;
        for (std::size_t i = 0; i + 1 < node.parts.size(); i += 2) {
            text += QStringLiteral("(if ") + value(node.parts[i]) + QStringLiteral(" then ")
                    + value(node.parts[i + 1]);
            text += i + 2 < node.parts.size() ? u" else " : u"";
        }
        if (node.parts.size() % 2 != 0) {
            text += value(node.parts.back());
        }
        return text + QString(std::ssize(node.parts) / 2, u')');
    }

    const Tree &m_tree;
    QStringList m_lines;
    bool m_lacksForm = false;
};

} // namespace

std::optional<QString> printCode(const Tree &tree)
{
    return CodePrinter(tree).whole();
}

} // namespace glassbox::language
