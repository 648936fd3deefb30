#include "Arguments.h"

#include "Numbers.h"

#include <QCommandLineParser>

#include <algorithm>

namespace glassbox {

Result<Arguments> Arguments::parse(const QStringList &words, const QList<Option> &options,
                                   const QList<Positional> &positionals)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option &option : options) {
        parser.addOption({option.name, option.description, option.valueName});
    }
    QStringList line = QStringList("glassbox") + words;
    QStringList dashed;
    while (!parser.parse(line)) {
        const QStringList unknown = parser.unknownOptionNames();
        if (unknown.isEmpty()) {
            return refuse(parser.errorText());
        }
        // With one dash it is no option, but an answer such as `-1 + high`.
        const auto word =
            std::ranges::find(line, QString(u'-' + unknown.first()),
                              [](const QString &each) { return each.section(u'=', 0, 0); });
        if (word == line.end()) {
            return refuse(tr("Unknown option “%1”.").arg("--" + excerpt(unknown.first())));
        }
        dashed << line.takeAt(word - line.begin());
    }

    const QStringList given = parser.positionalArguments() + dashed;
    const bool takesMore = !positionals.isEmpty() && positionals.last().repeats;
    if (takesMore ? !dashed.isEmpty() : given.size() > positionals.size()) {
        const QString extra = excerpt(takesMore ? dashed.first() : given[positionals.size()]);
        return refuse(
            extra.startsWith(u'-')
                ? tr("Unknown option “%1”.").arg(extra)
                : tr("“%1” was not expected here. Text with spaces needs quotes around it.")
                      .arg(extra));
    }
    if (given.size() < positionals.size() && positionals[given.size()].required) {
        return refuse(tr("This is missing: %1.").arg(positionals[given.size()].name));
    }
    return from(parser, options).map([&](Arguments arguments) {
        arguments.m_positionals = given;
        return arguments;
    });
}

Result<Arguments> Arguments::from(const QCommandLineParser &parser, const QList<Option> &options)
{
    Arguments arguments;
    for (const Option &option : options) {
        const bool isFlag = option.valueName.isEmpty();
        const QStringList values = isFlag ? QStringList() : parser.values(option.name);
        if (values.size() > 1 && !option.belongsToQt) {
            return refuse(aboutOption(option.name, tr("This option was given more than once.")));
        }
        if (isFlag ? parser.isSet(option.name) : !values.isEmpty()) {
            arguments.m_values.insert(option.name, values.value(0));
        } else if (option.required) {
            return refuse(tr("This is missing: %1.").arg("--" + option.name));
        }
    }
    return arguments;
}

Result<qint64> Arguments::number(const QString &option, qint64 low, qint64 high,
                                 qint64 absent) const
{
    if (!has(option)) {
        return absent;
    }
    return parseWholeNumber(text(option), low, high).map_error([&](const QString &cause) {
        return aboutOption(option, cause);
    });
}

Result<int> Arguments::choice(const QString &option, const QStringList &choices, int absent) const
{
    if (!has(option)) {
        return absent;
    }
    return chooseFrom(choices, text(option)).map_error([&](const QString &cause) {
        return aboutOption(option, cause);
    });
}

Result<std::optional<Seed>> Arguments::seed() const
{
    if (!has("seed")) {
        return std::nullopt;
    }
    return number("seed", 0, largestSeed, 0).map([](Seed seed) { return std::optional(seed); });
}

Result<int> chooseFrom(const QStringList &choices, const QString &word)
{
    const qsizetype index = choices.indexOf(word.trimmed().toLower());
    if (index < 0) {
        return refuse(
            Arguments::tr("“%1” is not one of these: %2.").arg(excerpt(word), choices.join(", ")));
    }
    return static_cast<int>(index);
}

QString aboutOption(const QString &option, const QString &cause)
{
    return "--" + option + ": " + cause;
}

} // namespace glassbox
