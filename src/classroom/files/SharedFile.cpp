#include "SharedFile.h"

#include "Numbers.h"
#include "SaveFormat.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

namespace glassbox::classroom {

Result<QByteArray> SharedFile::bytesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refuse(tr("“%1” cannot be read: %2").arg(path, file.errorString()));
    }
    return file.read(mostBytes + 1);
}

Result<QJsonObject> SharedFile::fieldsIn(const QByteArray &bytes, const QString &format,
                                         int newestVersion)
{
    if (bytes.size() > mostBytes) {
        return refuse(tr("Such a file can be at most %1 MiB long.")
                          .arg(formatDigits(mostBytes / (1024 * 1024))));
    }
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray json = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError()) {
        return refuse(tr("This is not a text in UTF-8. Save it again with that encoding."));
    }
    QJsonParseError error;
    const QJsonObject fields = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return refuse(tr("The file is damaged or cut short, at line %1.")
                          .arg(formatDigits(json.left(error.offset).count('\n') + 1)));
    }
    if (fields["format"] != format) {
        return refuse(tr("This is not a file of the kind “%1”.").arg(format));
    }
    const auto version = wholeNumberIn(fields["version"], 1, std::numeric_limits<qint64>::max());
    if (!version) {
        return refuse(damaged("version"));
    }
    if (*version > newestVersion) {
        return refuse(tr("A newer Glassbox made this file. Open it with that one."));
    }
    return fields;
}

QByteArray SharedFile::encode(const QString &format, int version, QJsonObject fields)
{
    fields["format"] = format;
    return encodeSave(version, std::move(fields));
}

QString SharedFile::damaged(const QString &field)
{
    return tr("The file is damaged: “%1” is missing or makes no sense.").arg(field);
}

} // namespace glassbox::classroom
