#include "Pseudocode.h"

#include "Numbers.h"

namespace glassbox::inside {

namespace {

// Whole statements, since a language may drop the brackets or change the order of words.
// The first form that fits is taken.
constexpr std::array statementForms{
    //: The keywords of pseudocode, as this language's schools write them.
    QT_TRANSLATE_NOOP("Pseudocode", "IF %1 THEN"),
    QT_TRANSLATE_NOOP("Pseudocode", "ELSE IF %1 THEN"),
    QT_TRANSLATE_NOOP("Pseudocode", "ELSE"),
    QT_TRANSLATE_NOOP("Pseudocode", "END IF"),
    //: Opens a loop that tests first.
    QT_TRANSLATE_NOOP("Pseudocode", "WHILE %1 DO"),
    QT_TRANSLATE_NOOP("Pseudocode", "END WHILE"),
    //: Opens a loop that tests last.
    QT_TRANSLATE_NOOP("Pseudocode", "DO"),
    //: Closes a loop that tests last.
    QT_TRANSLATE_NOOP("Pseudocode", "WHILE %1"),
    QT_TRANSLATE_NOOP("Pseudocode", "FOR EACH %1 DO"),
    QT_TRANSLATE_NOOP("Pseudocode", "END FOR"),
    QT_TRANSLATE_NOOP("Pseudocode", "BREAK"),
    QT_TRANSLATE_NOOP("Pseudocode", "STOP"),
    QT_TRANSLATE_NOOP("Pseudocode", "READ(%1)"),
    QT_TRANSLATE_NOOP("Pseudocode", "PRINT(%1)"),
    QT_TRANSLATE_NOOP("Pseudocode", "DECLARE %1 AS INTEGER"),
    QT_TRANSLATE_NOOP("Pseudocode", "PROCEDURE %1"),
    QT_TRANSLATE_NOOP("Pseudocode", "END PROCEDURE"),
    QT_TRANSLATE_NOOP("Pseudocode", "FUNCTION %1"),
    QT_TRANSLATE_NOOP("Pseudocode", "END FUNCTION"),
    QT_TRANSLATE_NOOP("Pseudocode", "RETURN %1"),
};

constexpr std::array expressionWords{
    QT_TRANSLATE_NOOP("Pseudocode", "AND"),
    QT_TRANSLATE_NOOP("Pseudocode", "OR"),
    QT_TRANSLATE_NOOP("Pseudocode", "NOT"),
    QT_TRANSLATE_NOOP("Pseudocode", "TRUE"),
    QT_TRANSLATE_NOOP("Pseudocode", "FALSE"),
    QT_TRANSLATE_NOOP("Pseudocode", "RANDOM"),
    //: Division that rounds down.
    QT_TRANSLATE_NOOP("Pseudocode", "DIV"),
    //: Assignment.
    QT_TRANSLATE_NOOP("Pseudocode", "←"),
};

/// A form's text before and after its %1.
struct Form {
    explicit Form(const QString &text)
        : head(text.section(QStringLiteral("%1"), 0, 0))
        , tail(text.section(QStringLiteral("%1"), 1))
        , hasGap(head != text)
    {
    }

    bool fits(const QString &line) const
    {
        return hasGap ? line.startsWith(head) && line.endsWith(tail) : line == head;
    }

    QString head;
    QString tail;
    bool hasGap;
};

} // namespace

Tokens Pseudocode::statement(const QString &english)
{
    const Tokens whole = tokenize(english, Notation::Pseudocode);
    const bool commented = !whole.isEmpty() && whole.last().kind == Token::Kind::Comment;
    const QString code = joined(whole.first(whole.size() - (commented ? 1 : 0)));
    const QString line = code.trimmed();

    for (const char *source : statementForms) {
        const Form form(QString::fromUtf8(source));
        if (!form.fits(line)) {
            continue;
        }
        const Form local(tr(source));
        const qsizetype start = code.indexOf(line);
        Tokens tokens{{Token::Kind::Plain, code.first(start)}, {Token::Kind::Keyword, local.head}};
        tokens += expression(line.sliced(form.head.size()).chopped(form.tail.size()));
        tokens.append({Token::Kind::Keyword, local.tail});
        return tokens + expression(english.sliced(start + line.size()));
    }
    return expression(english);
}

Tokens Pseudocode::expression(const QString &english)
{
    Tokens tokens = tokenize(english, Notation::Pseudocode);
    for (Token &token : tokens) {
        if (token.kind == Token::Kind::Number) {
            token.text = formatDigits(token.text.toLongLong());
        }
        for (const char *word : expressionWords) {
            if (token.text == QString::fromUtf8(word)) {
                token = {Token::Kind::Keyword, tr(word)};
                break;
            }
        }
    }
    return tokens;
}

QString Pseudocode::truth(bool value)
{
    //: What a condition gave.
    return value ? tr("true") : tr("false");
}

} // namespace glassbox::inside
