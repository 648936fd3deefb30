#pragma once

#include "Result.h"

#include <QCoreApplication>
#include <QDir>

#include <functional>

namespace glassbox::marks {

/// A file that could not be used.
struct Unreadable {
    QString file; ///< From the folder.
    QString cause;
};

/// The files of a folder that marking needs, in its subfolders too. Those nearer the top come
/// first.
struct HandInFolder {
    QDir root;
    QStringList handIns = {};
    QStringList sets = {}; ///< And task files.
    QStringList archives = {};
    QList<Unreadable> unreadable = {};

    /// A path to one hand-in gives just that one, with the sets that lie beside it.
    static Result<HandInFolder> scan(
        const QString &path, const std::function<bool()> &goesOn = [] { return true; });

    /// Also as a browser or a text editor may have renamed it.
    static bool isHandIn(const QString &path);

    /// The file, and a loader's refusal without the path that it begins with.
    [[nodiscard]] Unreadable refusalOf(const QString &file, QString cause) const;

    Q_DECLARE_TR_FUNCTIONS(HandInFolder)

private:
    void add(const QFileInfo &entry);
};

} // namespace glassbox::marks
