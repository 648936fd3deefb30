#include "WriteFile.h"

#include "System.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace glassbox {

namespace {

// Unbuffered, or QSaveFile::commit() can miss a full disk and put an empty file in place.
bool openAndFill(QFileDevice &file, QByteArrayView bytes)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return false;
    }
    // A disk that fills up takes a part, and gives its reason only when offered the rest.
    while (!bytes.isEmpty()) {
        const qint64 taken = file.write(bytes.data(), bytes.size());
        if (taken <= 0) {
            return false;
        }
        bytes = bytes.sliced(taken);
    }
    return true;
}

Result<void> refuseToWrite(const QFileDevice &file)
{
    //: %1 is a file, and %2 the system's reason.
    return refuse(
        QCoreApplication::translate("WriteFile", "Could not save %1 (%2). Try another folder.")
            .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
}

} // namespace

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    // A device or a pipe is written to: QSaveFile would put a plain file in its place.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path);
        return openAndFill(device, bytes) ? Result<void>() : refuseToWrite(device);
    }
    // Windows does not replace a file that is open, and its virus scanner opens each new one.
    for (int triesLeft = thisSystem == System::Windows ? 5 : 0;; --triesLeft) {
        QSaveFile file(path);
        if (openAndFill(file, bytes) && file.commit()) {
            return {};
        }
        if (triesLeft == 0 || file.error() != QFileDevice::RenameError) {
            return refuseToWrite(file);
        }
        QThread::msleep(50);
    }
}

} // namespace glassbox
