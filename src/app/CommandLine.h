#pragma once

#include "Launch.h"

#include <QCommandLineParser>

namespace glassbox {

/// Does all that needs no display: help, the version, a console command, or an error.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// For words that `Launch::read` refuses.
    explicit CommandLine(const QStringList &words);

    [[nodiscard]] bool needsFonts() const;
    [[nodiscard]] ExitStatus run() const;

private:
    /// Commands that share their first word.
    struct Group {
        QString name;
        QList<Command> commands;
        bool isGame;
    };

    [[nodiscard]] Result<void> useRequestedLanguage() const;
    Result<ExitStatus> dispatch(Console &console) const;
    Result<ExitStatus> runInGroup(const Group &group, const QStringList &words,
                                  Console &console) const;
    Result<ExitStatus> runCommand(const QString &group, const Command &command,
                                  const QStringList &words, Console &console) const;

    QStringList m_words;
    QCommandLineParser m_common; ///< `--lang`, `--help` and `--version`, which stand anywhere.
};

} // namespace glassbox
