#pragma once

#include "Roster.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace glassbox {

class SaveFolder;
class Shell;
class UnsavedWork;

/// A pupil, as a tile or the top bar shows them.
struct PupilSummary {
    Q_GADGET
    QML_VALUE_TYPE(pupilSummary)
    Q_PROPERTY(QString folder MEMBER folder CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(int picture MEMBER picture CONSTANT)

public:
    QString folder; ///< It stands for the pupil in the calls of `Pupils`.
    QString name;
    QString label;
    int picture = 0;
};

/// Who is playing in this window, and who else could. The window holds the lock of that pupil's
/// folder alone, so another window can have another pupil.
class Pupils : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Its folder is empty while nobody is.
    Q_PROPERTY(glassbox::PupilSummary playing READ playing NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// The label of a pupil who has work but no name yet, if there is one.
    Q_PROPERTY(QString unnamed READ unnamed NOTIFY changed)
    /// What `--pupil` gave, if that opened nobody.
    Q_PROPERTY(QString wantedName MEMBER m_wantedName NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY changed)

public:
    /// The folder to open without asking: that of the only pupil, unless a name is wanted.
    static QString soleFolder(const Roster &roster, const QString &wantedName);

    Pupils(Roster roster, SaveFolder &saves, UnsavedWork &unsavedWork, Shell &shell);
    static Pupils *create(QQmlEngine *engine, QJSEngine * /*scripts*/);

    /// Opens the saves of the pupil with that name, who is added if there is none.
    void startAs(const QString &name);

    [[nodiscard]] PupilSummary playing() const;
    [[nodiscard]] int count() const { return int(m_roster.present().size()); }
    [[nodiscard]] QString unnamed() const;

    /// In the order of the alphabet. Bind `revision` too, to follow changes.
    Q_INVOKABLE QList<glassbox::PupilSummary> matching(const QString &part, bool removed) const;
    Q_INVOKABLE bool isTaken(const QString &name, const QString &exceptFolder) const;
    Q_INVOKABLE int rarestPicture() const { return m_roster.rarestPicture(); }

    /// Reads the folders again, since another window or another stick may have changed them.
    Q_INVOKABLE void refresh();

    // Each of these gives nothing, or false, and sets `problem` if it fails.
    Q_INVOKABLE QString add(const QString &name, int picture);
    Q_INVOKABLE bool rename(const QString &folder, const QString &name, int picture);
    Q_INVOKABLE bool bringBack(const QString &folder);

    // These two act a moment later: they may first ask about unsaved work, and they turn the page.
    Q_INVOKABLE void choose(const QString &folder);
    Q_INVOKABLE void remove(const QString &folder);

Q_SIGNALS:
    void changed();
    void problemChanged();
    void removed(const QString &folder, const QString &label);

private:
    void chooseNow(const QString &folder);
    void removeNow(const QString &folder);
    bool setRemoved(const QString &folder, bool isRemoved);
    bool succeeds(const Result<void> &outcome);
    void notify();
    [[nodiscard]] Result<Roster::Entry> entryAt(const QString &folder) const;

    Roster m_roster;
    SaveFolder &m_saves;
    UnsavedWork &m_unsavedWork;
    Shell &m_shell;
    QString m_wantedName;
    QString m_problem;
    int m_revision = 0;
};

} // namespace glassbox
