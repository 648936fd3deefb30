#include "HelpText.h"

#include "Commands.h"
#include "Launch.h"

namespace glassbox {

namespace {

// The description goes on a line of its own, since Bengali letters do not line up in columns.
QString helpEntry(const QString &syntax, const QString &description)
{
    return "  " + syntax + "\n      " + description + u'\n';
}

QString syntaxOf(const Option &option)
{
    return ("--" + option.name + u' ' + option.valueName).trimmed();
}

QString syntaxOf(const QString &group, const Command &command)
{
    QStringList words = {"glassbox", group, command.name};
    words.removeAll(QString());
    const auto add = [&](const QString &word, bool required) {
        words << (required ? word : u'[' + word + u']');
    };
    for (const Positional &positional : command.positionals) {
        add(positional.name + (positional.repeats ? "..." : ""), positional.required);
    }
    for (const Option &option : command.options) {
        add(syntaxOf(option), option.required);
    }
    return words.join(u' ');
}

QString optionEntries(const QList<Option> &options)
{
    QString text;
    for (const Option &option : options) {
        text += helpEntry(syntaxOf(option), option.description);
    }
    return text + helpEntry("--help", HelpText::tr("Show this help."));
}

} // namespace

QString HelpText::of(const GameList &games)
{
    QString text =
        tr("Glassbox: three small games that teach the first ideas of programming.") + "\n\n";
    text +=
        helpEntry("glassbox [OPTION]... [FILE]",
                  tr("Open the window. FILE is a program, a task, a set of work or a hand-in."));
    text += u'\n' + tr("Options:") + u'\n' + optionEntries(Launch().options());
    text += helpEntry("--version", tr("Show the version."));
    text += u'\n' + tr("Console commands, which need no display and change no save:") + u'\n';
    text += of({}, generalCommands(games));
    for (const auto &game : games) {
        text += of(game->id(), game->commands());
    }
    return text + u'\n'
           + tr("Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.")
           + u'\n';
}

QString HelpText::of(const QString &group, const QList<Command> &commands)
{
    QString text;
    for (const Command &command : commands) {
        text += helpEntry(syntaxOf(group, command), command.summary);
    }
    return text;
}

QString HelpText::of(const QString &group, const Command &command)
{
    QString text = syntaxOf(group, command) + "\n\n" + command.summary + "\n\n";
    for (const Positional &positional : command.positionals) {
        text += helpEntry(positional.name, positional.description);
    }
    return text + optionEntries(command.options + QList{languageOption()});
}

} // namespace glassbox
