#include "Header.h"

#include <utility>

namespace glassbox::language {
namespace {

/// Walks ahead of the reader, over what may turn out not to be a header.
class HeaderScout {
public:
    HeaderScout(const Tokens &tokens, Token first)
        : m_tokens(tokens)
        , m_at(std::move(first))
    {
    }

    std::optional<Header> find()
    {
        const int start = m_at.place.start;
        const int indent = m_at.indent;
        const bool hasType = skipTypeWords();
        bool hasKeyword = accept(Word::Function);
        skipTypeWords();
        const std::optional<Word> name = functionName();
        const bool isAssigned = name && (accept(Word::SingleEqual) || accept(Word::Becomes));
        hasKeyword = hasKeyword || (isAssigned && accept(Word::Function));

        if (accept(Word::Lambda)) {
            hasKeyword = true;
            if (!parametersUpTo(Word::Colon)) {
                return std::nullopt;
            }
        } else if (atLoneParameter()) {
            m_parameters.push_back(take());
        } else if (!accept(Word::Open) || !parametersUpTo(Word::Close)) {
            return std::nullopt;
        }
        const Span place{start, m_end};
        skipResultType();

        // With only a name before the brackets, it could be a call or a mistyped `if`.
        const bool isShortForm =
            (name == Word::Rule && m_at.is(Word::OpenBrace))
            || ((name == Word::Rule || name == Word::Unknown) && m_at.is(Word::SingleEqual));
        if (!hasKeyword && !m_at.is(Word::FatArrow)
            && (isAssigned || !name || !(hasType || isShortForm))) {
            return std::nullopt;
        }
        if (m_at.is(Word::FatArrow) || m_at.is(Word::SingleEqual) || m_at.is(Word::Then)) {
            take();
        }
        return Header{m_parameters, place, indent, m_at};
    }

private:
    Token take()
    {
        m_end = m_at.place.end;
        return std::exchange(m_at, m_tokens.after(m_at));
    }

    bool accept(Word word)
    {
        const bool found = m_at.is(word);
        if (found) {
            take();
        }
        return found;
    }

    bool skipTypeWords()
    {
        const bool found = isTypeWord(m_at.word());
        while (isTypeWord(m_at.word())) {
            take();
        }
        return found;
    }

    bool atLoneParameter() const
    {
        return canBeName(m_at.word()) && m_tokens.after(m_at).is(Word::FatArrow);
    }

    std::optional<Word> functionName()
    {
        if (!canBeName(m_at.word()) || atLoneParameter()) {
            return std::nullopt;
        }
        Word name = take().meaning.word;
        while ((accept(Word::Scope) || accept(Word::Dot)) && canBeName(m_at.word())) {
            name = take().meaning.word;
        }
        if (m_at.place.start == m_end) {
            accept(Word::Question);
        }
        return name;
    }

    bool parametersUpTo(Word closer)
    {
        while (!accept(closer)) {
            if (!parameter(closer) || !(accept(Word::Comma) || m_at.is(closer))) {
                return false;
            }
        }
        return true;
    }

    /// `x`, `const bool &x`, `x bool`, `x: bool = false`, `x::Bool`, or Swift's `_ x: Bool`.
    bool parameter(Word closer)
    {
        std::vector<Name> words;
        while (canBeName(m_at.word()) || m_at.is(Word::SingleAnd)) {
            const Token word = take();
            if (word.meaning.word < Word::TypeWord && word.meaning.word != Word::Library) {
                words.push_back(word);
            }
        }
        accept(Word::Question);
        const bool isTyped = closer != Word::Colon && (accept(Word::Colon) || accept(Word::Scope));
        if (isTyped && !skipTypeWords()) {
            return false;
        }
        if (accept(Word::SingleEqual) && isLiteral(m_at.word())) {
            take();
        }
        if (!words.empty()) { // `void` and `self` bind nothing
            m_parameters.push_back(words.back());
        }
        return words.size() <= (isTyped ? 2U : 1U);
    }

    void skipResultType()
    {
        const Token before = m_at;
        const bool afterColon = accept(Word::Colon);
        if (!afterColon && !accept(Word::Arrow)) {
            accept(Word::Scope);
        }
        const bool hasType = !m_at.startsLine && skipTypeWords();
        // Python's colon opens the body, and the body may start with a type word of its own.
        if (!hasType || (canBeName(m_at.word()) && !m_at.startsLine)) {
            m_at = before;
        }
    }

    const Tokens &m_tokens;
    Token m_at;
    int m_end = 0;
    std::vector<Name> m_parameters;
};

} // namespace

std::optional<Header> findHeader(const Tokens &tokens, const Token &first)
{
    return HeaderScout(tokens, first).find();
}

std::vector<Token> skipPreamble(Tokens &tokens)
{
    std::vector<Token> braces;
    while (true) {
        Token token = tokens.next();
        while (token.is(Word::TypeWord)) {
            token = tokens.after(token);
        }
        const bool isHeading = token.is(Word::Preamble) || token.is(Word::Container);
        if (tokens.at(Word::Semicolon) || tokens.at(Word::Text) || tokens.at(Word::FatArrow)) {
            tokens.take();
        } else if (isHeading && !assigns(tokens.after(token).word())) {
            tokens.skipTo(token);
            do {
                tokens.take();
            } while (!tokens.next().startsLine && !tokens.at(Word::Semicolon)
                     && !(token.is(Word::Container) && tokens.at(Word::OpenBrace)));
            if (token.is(Word::Container) && tokens.at(Word::OpenBrace)) {
                braces.push_back(tokens.take());
            }
        } else {
            return braces;
        }
    }
}

} // namespace glassbox::language
