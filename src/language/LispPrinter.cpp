#include "Printers.h"

namespace glassbox::language {
namespace {

class LispPrinter {
public:
    explicit LispPrinter(const Tree &tree)
        : m_tree(tree)
    {
    }

    std::optional<QString> whole()
    {
        const QString text = form(m_tree.root, true);
        return m_lacksForm ? std::nullopt : std::optional(text);
    }

private:
    /// Lisp has no `return`, so one can only be written where nothing would run after it.
    QString form(const Node &whole, bool isLast = false)
    {
        const Node &node = withoutLoneChains(whole);
        switch (node.kind) {
        case Kind::Not: return list(u"not", node);
        case Kind::And: return list(u"and", node);
        case Kind::Or: return list(u"or", node);
        case Kind::Xor: return list(u"xor", node);
        case Kind::Negate: return list(u"-", node);
        case Kind::Compare:
        case Kind::Function: return list(lispSign(node.sign), node);
        case Kind::CallRule:
        case Kind::Act: return list(leafText(node, m_tree), node);
        case Kind::Arithmetic: return calculation(node);
        case Kind::If: return choice(node, isLast);
        case Kind::Block: return node.parts.empty() ? QStringLiteral("nil") : list(u"do", node);
        case Kind::Let: return let(node);
        case Kind::Return:
            m_lacksForm = m_lacksForm || !isLast;
            return node.parts.empty() ? QStringLiteral("nil") : form(node.parts.front());
        case Kind::Assign: m_lacksForm = true; return {};
        default: return leafText(node, m_tree);
        }
    }

    static QString lispSign(Word sign)
    {
        return sign == Word::Equal      ? QStringLiteral("=")
               : sign == Word::NotEqual ? QStringLiteral("not=")
                                        : signText(sign);
    }

    QString list(QStringView head, const Node &node)
    {
        QString text = u'(' + head.toString();
        for (const Node &part : node.parts) {
            text += u' ' + form(part);
        }
        return text + u')';
    }

    QString calculation(const Node &chain)
    {
        QStringList openers;
        QString operands = form(chain.parts.front());
        for (std::size_t i = 1; i < chain.parts.size(); ++i) {
            const Word sign = chain.parts[i].joinedBy;
            if (i == 1 || sign != chain.parts[i - 1].joinedBy) {
                openers.prepend(u'(' + signText(sign) + u' ');
                operands += i == 1 ? u"" : u")";
            }
            operands += u' ' + form(chain.parts[i]);
        }
        return openers.join(QString()) + operands + u')';
    }

    QString choice(const Node &node, bool isLast)
    {
        const std::size_t count = node.parts.size();
        QString text = count > 3 ? QStringLiteral("(cond") : QStringLiteral("(if");
        for (std::size_t i = 0; i < count; ++i) {
            const bool isElse = count > 3 && i % 2 == 0 && i + 1 == count;
            text += isElse ? u" :else " : u" ";
            text += form(node.parts[i], isLast);
        }
        return text + u')';
    }

    QString let(const Node &node)
    {
        QStringList bindings;
        for (const Node &binding : std::span(node.parts).first(node.parts.size() - 1)) {
            bindings += leafText(binding, m_tree) + u' ' + form(binding.parts.front());
        }
        return QStringLiteral("(let [%1] %2)").arg(bindings.join(u' '), form(node.parts.back()));
    }

    const Tree &m_tree;
    bool m_lacksForm = false;
};

} // namespace

std::optional<QString> printLisp(const Tree &tree)
{
    return LispPrinter(tree).whole();
}

} // namespace glassbox::language
