#include "CommandLine.h"

#include "Commands.h"
#include "HelpText.h"
#include "Language.h"
#include "Native.h"
#include "StandardInput.h"

namespace glassbox {

namespace {

/// The name of a game or a command, then the words after it. Empty if an option comes first.
QStringList fromFirstName(const QStringList &words)
{
    QCommandLineParser parser;
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.addOption({"lang", {}, "CODE"});
    return parser.parse(QStringList("glassbox") + words) ? parser.positionalArguments()
                                                         : QStringList();
}

QStringList namesOf(const QList<Command> &commands)
{
    QStringList names;
    for (const Command &command : commands) {
        names << command.name.section(u' ', 0, 0);
    }
    return names;
}

/// The commands of two words that begin with this one, each under its second word.
QList<Command> groupOf(const QString &first, QList<Command> commands)
{
    commands.removeIf([&](const Command &each) { return !each.name.startsWith(first + u' '); });
    for (Command &command : commands) {
        command.name = command.name.section(u' ', 1);
    }
    return commands;
}

} // namespace

CommandLine::CommandLine(const QStringList &words)
    : m_words(words)
{
    m_common.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_common.addOption({"lang", {}, "CODE"});
    m_common.addOption(QCommandLineOption(QStringList{"h", "help"}));
    m_common.addOption(QCommandLineOption("version"));
    // The options that it does not know are a command's, which checks them.
    std::ignore = m_common.parse(QStringList("glassbox") + words);
}

ExitStatus CommandLine::run() const
{
    const std::unique_ptr<QIODevice> in = standardInput();
    Console console{*in, QTextStream(stdout), QTextStream(stderr)};

    Result<ExitStatus> outcome = dispatch(console);
    console.out.flush();
    if (outcome && (console.out.status() != QTextStream::Ok || std::ferror(stdout))) {
        outcome = refuse(tr("The output could not be written."));
    }
    if (!outcome) {
        console.err << "glassbox: " << outcome.error() << Qt::endl;
        native::showIfUnheard(outcome.error().toStdString());
        return ExitStatus::Unreadable;
    }
    return *outcome;
}

bool CommandLine::needsFonts() const
{
    const QString name = fromFirstName(m_words).value(0);
    const GameList games = makeGames();
    return std::ranges::any_of(generalCommands(games), [&](const Command &command) {
        return command.needsFonts && command.name == name;
    });
}

// It comes first, so that help and errors about the other words are in that language.
Result<void> CommandLine::useRequestedLanguage() const
{
    useLanguage(languages().first());
    return Arguments::from(m_common, {languageOption()})
        .and_then(requestedLanguage)
        .map([](const Language *language) {
            if (language) {
                useLanguage(*language);
            }
        });
}

Result<ExitStatus> CommandLine::dispatch(Console &console) const
{
    if (const Result<void> used = useRequestedLanguage(); !used) {
        return refuse(used.error());
    }
    if (m_common.isSet("version")) {
        console.out << "glassbox " GLASSBOX_VERSION "\n";
        return ExitStatus::Done;
    }
    const GameList games = makeGames();
    if (QStringList words = fromFirstName(m_words); !words.isEmpty() && !looksLikePath(words[0])) {
        const QList<Command> commands = generalCommands(games);
        const QStringList names = idsOf(games) + namesOf(commands);
        return chooseFrom(names, words.takeFirst()).and_then([&](int at) {
            const bool isGame = at < std::ssize(games);
            const QList<Command> group =
                isGame ? games[at]->commands() : groupOf(names[at], commands);
            return isGame || !group.isEmpty()
                       ? runInGroup({names[at], group, isGame}, words, console)
                       : runCommand({}, commands[at - std::ssize(games)], words, console);
        });
    }
    if (m_common.isSet("help")) {
        console.out << HelpText::of(games);
        return ExitStatus::Done;
    }
    // Read again, so that the refusal is worded in the language that was asked for.
    return refuse(Launch::read(m_words).error());
}

Result<ExitStatus> CommandLine::runInGroup(const Group &group, const QStringList &words,
                                           Console &console) const
{
    const QStringList names = namesOf(group.commands);
    if (QStringList rest = fromFirstName(words); !rest.isEmpty()) {
        return chooseFrom(names, rest.takeFirst()).and_then([&](int index) {
            return runCommand(group.name, group.commands[index], rest, console);
        });
    }
    if (m_common.isSet("help")) {
        console.out << HelpText::of(group.name, group.commands);
        return ExitStatus::Done;
    }
    return refuse(tr("Name a command: %1. For the window, run “%2”.")
                      .arg(names.join(", "), group.isGame ? "glassbox --game " + group.name
                                                          : QString("glassbox --classroom")));
}

Result<ExitStatus> CommandLine::runCommand(const QString &group, const Command &command,
                                           const QStringList &words, Console &console) const
{
    if (m_common.isSet("help")) {
        console.out << HelpText::of(group, command);
        return ExitStatus::Done;
    }
    return Arguments::parse(words, command.options + QList{languageOption()}, command.positionals)
        .and_then([&](const Arguments &arguments) { return command.run(arguments, console); });
}

} // namespace glassbox
