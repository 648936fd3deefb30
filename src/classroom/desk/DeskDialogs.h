#pragma once

#include <QCoreApplication>
#include <QPointF>

#include <functional>

namespace glassbox::classroom {

/// The dialogs of the teacher's tabs. Each returns at once, and acts only while `owner` lives.
class DeskDialogs {
    Q_DECLARE_TR_FUNCTIONS(DeskDialogs)

public:
    using TakePath = std::function<void(const QString &)>;

    /// Something that the teacher has made before.
    struct Shelved {
        QString title;
        std::function<void()> open;
        std::function<void()> remove = {}; ///< None for what cannot be removed.
    };

    /// `patterns` is such as `*.py *.c`.
    static void askForFile(QObject *owner, const QString &title, const QString &folder,
                           const QString &patterns, const TakePath &take);

    static void askForFolder(QObject *owner, const QString &title, const QString &folder,
                             const TakePath &take);

    /// `suggestion` is a whole path.
    static void askWhereToSave(QObject *owner, const QString &title, const QString &suggestion,
                               const TakePath &take);

    static void offerMenu(QObject *owner, QPointF onScreen, const QList<Shelved> &entries);

private:
    static void confirmRemoval(QObject *owner, const Shelved &entry);
};

} // namespace glassbox::classroom
