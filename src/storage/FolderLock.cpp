#include "FolderLock.h"

#include "Native.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUuid>

namespace glassbox {

namespace {

QByteArray signatureIn(const QString &path)
{
    constexpr int longest = 1024;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(longest)
                                                                      : QByteArray();
}

/// For a disk with no locking, which Windows does not have.
bool signerIsRunningHere(const QByteArray &signature)
{
    const QStringList lines = QString::fromUtf8(signature).split(u'\n');
    QFile process(QStringLiteral("/proc/%1/comm").arg(lines.value(0).toLongLong()));
    return lines.value(2) == QSysInfo::machineHostName() && process.open(QIODevice::ReadOnly)
           && lines.value(1).startsWith(QString::fromUtf8(process.readAll().trimmed()));
}

bool isHeld(const QString &path)
{
    const QFileInfo file(path);
    const std::optional<bool> held =
        file.isFile() ? native::isHeld(file.filesystemFilePath()) : false;
    return held ? *held : signerIsRunningHere(signatureIn(path));
}

} // namespace

FolderLock::FolderLock(const QString &folder)
    : m_file(folder + "/glassbox.lock")
    , m_signature(QStringList{QString::number(QCoreApplication::applicationPid()),
                              QFileInfo(QCoreApplication::applicationFilePath()).fileName(),
                              QSysInfo::machineHostName(), QUuid::createUuid().toString()}
                      .join(u'\n')
                      .toUtf8())
{
}

FolderLock::~FolderLock()
{
    if (signatureIn(m_file.fileName()) == m_signature) {
        m_file.remove();
    }
}

bool FolderLock::take()
{
    const QString path = m_file.fileName();
    const bool wasThere = QFile::exists(path);
    if (wasThere && isHeld(path)) {
        return signatureIn(path) == m_signature;
    }
    m_file.close();
    if (wasThere) {
        QFile::remove(path);
    }
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        const bool anotherWasQuicker = !wasThere && QFile::exists(path);
        return !anotherWasQuicker;
    }
    native::holdWhileOpen(m_file.handle());
    if (m_file.write(m_signature) != m_signature.size()) {
        m_file.remove();
    }
    return true;
}

} // namespace glassbox
