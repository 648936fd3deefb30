#include "AnswerArgument.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace glassbox::write {

QList<Option> AnswerArgument::options()
{
    return {{"file", "PATH", tr("Read the answer from this file; - is standard input.")},
            notationOption(),
            {"json", {}, tr("Print the verdict as JSON.")}};
}

Option AnswerArgument::notationOption()
{
    return {"notation", "algebra|lisp|code", tr("Read the answer in this notation.")};
}

Positional AnswerArgument::positional()
{
    return {"ANSWER", tr("The text of the answer, in quotes."), false};
}

Result<language::Answer> AnswerArgument::read(const Arguments &arguments, Console &console,
                                              const language::Vocabulary &vocabulary, int index)
{
    return textOf(arguments, console, index).and_then([&](const QString &text) {
        return readText(text, arguments, vocabulary);
    });
}

Result<language::Answer> AnswerArgument::readText(const QString &text, const Arguments &arguments,
                                                  const language::Vocabulary &vocabulary)
{
    QStringList ids;
    for (const language::Notation notation : language::allNotations) {
        ids += language::notationId(notation);
    }
    return arguments.choice("notation", ids, -1).and_then([&](int chosen) {
        return language::readAnswer(text, vocabulary, language::notationFromId(ids.value(chosen)))
            .map_error(&language::AnswerError::messageWithPlace);
    });
}

Result<QString> AnswerArgument::textOf(const Arguments &arguments, Console &console, int index)
{
    const bool isGiven = index < arguments.positionals().size();
    if (isGiven == arguments.has("file")) {
        return refuse(isGiven ? tr("Give either ANSWER or --file, not both.")
                              : tr("The answer is missing. Give ANSWER or --file PATH."));
    }
    if (isGiven) {
        return arguments.positionals()[index];
    }
    const QString path = arguments.text("file");
    if (path == u"-") {
        return contentsOf(console.in, path);
    }
    const QFileInfo info(path);
    if (!info.exists()) {
        return refuse(tr("There is no file “%1”.").arg(path));
    }
    if (info.isDir()) {
        return refuse(tr("“%1” is a folder, not a file.").arg(path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return refuse(tr("“%1” cannot be read: %2").arg(path, file.errorString()));
    }
    return contentsOf(file, path);
}

Result<QString> AnswerArgument::contentsOf(QIODevice &device, const QString &path)
{
    // One byte past the limit is enough to refuse an endless file. A pipe may come in pieces.
    QByteArray bytes(language::mostAnswerBytes + 1, Qt::Uninitialized);
    qint64 size = 0;
    while (size < bytes.size()) {
        const qint64 count = device.read(bytes.data() + size, bytes.size() - size);
        if (count < 0) {
            return refuse(tr("“%1” cannot be read: %2").arg(path, device.errorString()));
        }
        if (count == 0) {
            break;
        }
        size += count;
    }
    return language::decodeAnswer(bytes.first(size)).map_error(&language::AnswerError::message);
}

QString AnswerArgument::describe(const language::Answer &answer)
{
    const QString asRead = answer.asRead();
    QString text = language::readerCaption(answer.notation());
    text += (asRead.contains(u'\n') ? u'\n' : u' ') + asRead + u'\n';
    if (const auto warning = answer.warning()) {
        text += warning->messageWithPlace() + u'\n';
    }
    return text;
}

void AnswerArgument::printJson(Console &console, const language::Answer &answer, QJsonObject fields)
{
    fields["notation"] = language::notationId(answer.notation());
    fields["as_read"] = answer.asRead();
    console.out << QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact)) << '\n';
}

} // namespace glassbox::write
