#pragma once

#include "Random.h"
#include "Result.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

#include <optional>

class QCommandLineParser;

namespace glassbox {

struct Option {
    QString name;      ///< Without its dashes.
    QString valueName; ///< As help shows it, such as `N`. Empty for a flag.
    QString description;
    bool required = false;
    bool belongsToQt = false; ///< QApplication reads it: it may be repeated.
};

struct Positional {
    QString name; ///< As help shows it, such as `ANSWER`.
    QString description;
    bool required = true;
    bool repeats = false; ///< The last one may take all the words that are left.
};

/// A command line that has been checked against what its command takes.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// Refuses an unknown, repeated or missing option, and too many or too few positionals.
    static Result<Arguments> parse(const QStringList &words, const QList<Option> &options,
                                   const QList<Positional> &positionals = {});

    /// Those options alone, from a parser that has read them among other words.
    static Result<Arguments> from(const QCommandLineParser &parser, const QList<Option> &options);

    [[nodiscard]] bool has(const QString &option) const { return m_values.contains(option); }
    [[nodiscard]] QString text(const QString &option) const { return m_values.value(option); }
    [[nodiscard]] const QStringList &positionals() const { return m_positionals; }

    /// The option's whole number, or `absent` if it was not given.
    [[nodiscard]] Result<qint64> number(const QString &option, qint64 low, qint64 high,
                                        qint64 absent) const;

    /// The index of the option's value among `choices`, or `absent` if it was not given.
    [[nodiscard]] Result<int> choice(const QString &option, const QStringList &choices,
                                     int absent = 0) const;

    /// `--seed`, if it was given.
    [[nodiscard]] Result<std::optional<Seed>> seed() const;

private:
    QHash<QString, QString> m_values;
    QStringList m_positionals;
};

/// The index of `word` among `choices`, or a refusal that lists them.
Result<int> chooseFrom(const QStringList &choices, const QString &word);

/// Puts the option's name in front of the cause of a refusal.
QString aboutOption(const QString &option, const QString &cause);

} // namespace glassbox
