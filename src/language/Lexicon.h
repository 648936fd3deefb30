#pragma once

#include "Vocabulary.h"
#include "Word.h"

#include <QHash>
#include <QSet>

namespace glassbox::language {

struct Meaning {
    Word word = Word::Unknown;
    int index = 0; ///< Of the variable, rule or action in the vocabulary.
};

/// Every word that an answer may use: those of the word tables, and a game's names.
/// It is asked with clean text (see Source).
class Lexicon {
public:
    explicit Lexicon(const Vocabulary &vocabulary);

    static Word sign(const QString &text);
    static Word lispOperator(const QString &text);

    /// One word, in which a name's parts may be run together or joined by `_` or `-`.
    Meaning word(const QString &text) const;

    /// Several words, parted by single spaces.
    Meaning phrase(const QString &words) const { return m_phrases.value(words); }
    bool startsPhrase(const QString &words) const { return m_phraseStarts.contains(words); }

    /// The known word or local name that `text` nearly is, or an empty string.
    QString likelyWord(const QString &text, const QStringList &localNames) const;

private:
    void addPhrase(const QString &words, Meaning meaning);
    void addName(const QString &name, const Spellings &spellings, Meaning meaning);

    QHash<QString, Meaning> m_phrases;
    QSet<QString> m_phraseStarts;
    QHash<QString, Meaning> m_joinedNames;
    QStringList m_suggestions; ///< In a fixed order, so that a tie always ends the same way.
};

} // namespace glassbox::language
