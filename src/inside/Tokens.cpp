#include "Tokens.h"

#include <QRegularExpression>

namespace glassbox::inside {

namespace {

bool isKeyword(const QString &word, Notation notation)
{
    static const QStringList python =
        QStringLiteral("and break continue def elif else False for from global if import in is "
                       "None not or pass return True while")
            .split(u' ');
    static const QStringList c =
        QStringLiteral("bool break case char const continue do else false for if int long "
                       "return static switch true void while")
            .split(u' ');
    return (notation == Notation::Python && python.contains(word))
           || (notation == Notation::C && c.contains(word));
}

} // namespace

Tokens tokenize(const QString &code, Notation notation)
{
    // In Python, two slashes divide.
    const QString comment =
        notation == Notation::Python ? QStringLiteral("#") : QStringLiteral("//");
    static const QRegularExpression piece(
        QStringLiteral(R"(("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|([0-9]+))"
                       R"(|([\p{L}_][\p{L}\p{M}\p{N}_]*)|//|.)"));

    Tokens tokens;
    for (const QRegularExpressionMatch &match : piece.globalMatch(code)) {
        const QString text = match.captured();
        if (text == comment) {
            tokens.append({Token::Kind::Comment, code.mid(match.capturedStart())});
            break;
        }
        Token::Kind kind = Token::Kind::Plain;
        if (match.hasCaptured(1)) {
            kind = Token::Kind::Text;
        } else if (match.hasCaptured(2)) {
            kind = Token::Kind::Number;
        } else if (match.hasCaptured(3)) {
            kind = isKeyword(text, notation) ? Token::Kind::Keyword : Token::Kind::Name;
        }
        tokens.append({kind, text});
    }
    return tokens;
}

QString joined(const Tokens &tokens)
{
    QString text;
    for (const Token &token : tokens) {
        text += token.text;
    }
    return text;
}

} // namespace glassbox::inside
