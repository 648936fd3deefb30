#include "HandInFolder.h"

#include "HandIn.h"
#include "SetWork.h"
#include "TaskFile.h"

#include <QRegularExpression>

namespace glassbox::marks {

namespace {

QFileInfoList entriesOf(const QString &folder)
{
    return QDir(folder).entryInfoList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

/// Not the bins, where a hand-in that the teacher has thrown away still lies.
bool isWorthEntering(const QFileInfo &folder)
{
    const QString name = folder.fileName();
    return !folder.isSymbolicLink() && !name.startsWith(u'.') && name != u"__MACOSX"
           && name.compare(u"$RECYCLE.BIN", Qt::CaseInsensitive) != 0
           && name != u"System Volume Information" && name != u"lost+found";
}

} // namespace

Result<HandInFolder> HandInFolder::scan(const QString &path, const std::function<bool()> &goesOn)
{
    const QFileInfo given(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!given.exists()) {
        return refuse(tr("There is no folder “%1”.").arg(shown));
    }
    if (!given.isDir()) {
        if (!given.isFile() || !isHandIn(path)) {
            return refuse(tr("“%1” is not a folder.").arg(shown));
        }
        HandInFolder beside{given.absoluteDir()};
        for (const QFileInfo &entry : entriesOf(given.absolutePath())) {
            beside.add(entry);
        }
        return HandInFolder{beside.root, {given.fileName()}, beside.sets};
    }
    if (!given.isReadable()) {
        return refuse(shown + ": " + tr("This folder cannot be read."));
    }

    HandInFolder found{QDir(given.absoluteFilePath())};
    for (QStringList waiting{found.root.path()}; !waiting.isEmpty() && goesOn();) {
        for (const QFileInfo &entry : entriesOf(waiting.takeFirst())) {
            if (!entry.isDir()) {
                found.add(entry);
            } else if (isWorthEntering(entry) && entry.isReadable()) {
                waiting << entry.filePath();
            } else if (isWorthEntering(entry)) {
                found.unreadable << Unreadable{found.root.relativeFilePath(entry.filePath()),
                                               tr("This folder cannot be read.")};
            }
        }
    }
    return found;
}

bool HandInFolder::isHandIn(const QString &path)
{
    static const QRegularExpression ending(QRegularExpression::escape(classroom::HandIn::suffix)
                                               + R"(( ?\(\d+\)|\.\d+)?(\.txt|\.json)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(path).hasMatch();
}

void HandInFolder::add(const QFileInfo &entry)
{
    const QString name = entry.fileName();
    const QString file = root.relativeFilePath(entry.filePath());
    const auto endsWith = [&](QLatin1String ending) {
        return name.endsWith(ending, Qt::CaseInsensitive);
    };
    const bool isSet = endsWith(classroom::SetWork::suffix) || endsWith(task::TaskFile::suffix);
    if (name.startsWith(u"._")) {
        return; // What macOS leaves beside each file on a stick.
    }
    if (endsWith(QLatin1String(".zip"))) {
        archives << file;
    } else if ((isSet || isHandIn(name)) && !entry.isFile()) {
        unreadable << Unreadable{file, tr("This is not an ordinary file.")};
    } else if (isSet) {
        sets << file;
    } else if (isHandIn(name)) {
        handIns << file;
    }
}

Unreadable HandInFolder::refusalOf(const QString &file, QString cause) const
{
    const QString path = root.filePath(file);
    if (cause.startsWith(path + ": ")) {
        cause.remove(0, path.size() + 2);
    }
    return {file, cause.replace(path, file)};
}

} // namespace glassbox::marks
