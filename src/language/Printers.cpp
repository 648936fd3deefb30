#include "Printers.h"

#include <map>

namespace glassbox::language {
namespace {

std::optional<QString> algebraOf(const Node &whole, const Tree &tree)
{
    const Node &node = withoutLoneChains(whole);
    QStringList parts;
    for (const Node &part : node.parts) {
        const std::optional<QString> text = algebraOf(part, tree);
        if (!text) {
            return std::nullopt;
        }
        parts += *text;
    }
    if (node.kind == Kind::Literal && node.type != Type::Number) {
        return QString::number(node.value);
    }
    if (node.kind == Kind::Variable && !tree.vocabulary.variables[node.value].letter.isNull()) {
        return tree.vocabulary.variables[node.value].letter;
    }
    switch (node.kind) {
    case Kind::Not: return parts.front() + u'\'';
    case Kind::And: return u'(' + parts.join(u" · ") + u')';
    case Kind::Or: return u'(' + parts.join(u" + ") + u')';
    default: return std::nullopt;
    }
}

} // namespace

std::optional<QString> printAlgebra(const Tree &tree)
{
    const Node &root = tree.root;
    if (tree.vocabulary.result != Type::Truth || root.kind != Kind::Return || root.parts.empty()) {
        return std::nullopt;
    }
    return algebraOf(root.parts.front(), tree);
}

QString leafText(const Node &node, const Tree &tree)
{
    switch (node.kind) {
    case Kind::Variable: return tree.vocabulary.variables[node.value].name;
    case Kind::CallRule: return tree.vocabulary.rules[node.value].name;
    case Kind::Act: return tree.vocabulary.actions[node.value].name;
    case Kind::Local:
    case Kind::Assign: return tree.localNames[node.value];
    default: break;
    }
    if (node.type == Type::Truth) {
        return node.value != 0 ? QStringLiteral("true") : QStringLiteral("false");
    }
    return QString::number(node.value);
}

QString signText(Word sign)
{
    static const std::map<Word, QStringView> spellings{
        {Word::Plus, u"+"},
        {Word::Minus, u"-"},
        {Word::Times, u"*"},
        {Word::Divide, u"/"},
        {Word::Modulo, u"mod"},
        {Word::Equal, u"=="},
        {Word::NotEqual, u"!="},
        {Word::Less, u"<"},
        {Word::LessOrEqual, u"<="},
        {Word::Greater, u">"},
        {Word::GreaterOrEqual, u">="},
        {Word::Min, u"min"},
        {Word::Max, u"max"},
        {Word::Abs, u"abs"},
        {Word::Floor, u"floor"},
        {Word::Random, u"random"},
    };
    return spellings.at(sign).toString();
}

const Node &withoutLoneChains(const Node &node)
{
    const bool isChain = node.kind == Kind::And || node.kind == Kind::Or || node.kind == Kind::Xor
                         || node.kind == Kind::Arithmetic;
    return isChain && node.parts.size() == 1 ? withoutLoneChains(node.parts.front()) : node;
}

} // namespace glassbox::language
