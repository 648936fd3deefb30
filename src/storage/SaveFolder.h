#pragma once

#include "Pupil.h"
#include "SaveWriter.h"

#include <QMutex>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace glassbox {

/// The folder of one pupil's saves. A save called `pet` is the file `pet.json` and its copy
/// `pet.backup.json`. Whatever goes wrong is said, and play goes on.
class SaveFolder : public QObject {
    Q_OBJECT

public:
    explicit SaveFolder(const QString &path, QObject *parent = nullptr);
    ~SaveFolder() override;

    /// Turns to another pupil's folder; or, given no path, to none, which loads and saves nothing.
    /// Flush first, and destroy whatever holds the last pupil's state or else have it load again.
    void open(const QString &path);
    [[nodiscard]] const QString &path() const { return m_path; }

    /// Whose saves these are. The name and the id are empty until `setPupil` gives them.
    const Pupil &pupil();
    void setPupil(const Pupil &changed);

    /// Loads a save, or its copy if it is damaged. Gives nothing if there is no good one.
    ///
    /// `decode` is a pure function from the fields (with their "version", for migration) to a
    /// `std::optional`, which is empty if they make no sense.
    template <class Decode>
    auto load(const QString &name, int version, const Decode &decode)
    {
        const auto fields = loadFields(
            name, version, [&](const QJsonObject &found) { return decode(found).has_value(); });
        return fields ? decode(*fields) : std::nullopt;
    }

    /// What this run last loaded or saved under that name, even if the disk has not taken it.
    /// Only a save that it has not met is loaded.
    template <class Decode>
    auto current(const QString &name, int version, const Decode &decode)
    {
        if (!m_current.contains(name)) {
            return load(name, version, decode);
        }
        const std::optional<QJsonObject> fields = m_current.value(name);
        return fields ? decode(*fields) : std::nullopt;
    }

    /// Returns at once: the disk is written on another thread, so a slow one holds up no key.
    /// Load a save first, since one that was not loaded is never replaced.
    void save(const QString &name, int version, const QJsonObject &fields);

    // The same three, for a type that has a `fileName`, a `version`, `decode` and `encode`.
    template <class Save>
    std::optional<Save> load()
    {
        return load(Save::fileName, Save::version, Save::decode);
    }
    template <class Save>
    std::optional<Save> current()
    {
        return current(Save::fileName, Save::version, Save::decode);
    }
    template <class Save>
    void save(const Save &state)
    {
        save(Save::fileName, Save::version, state.encode());
    }

    /// Tries now to put all the work on the disk, and waits. Gives whether it is there.
    bool flush();

    /// Keeps what this folder does not take in a new folder under `path`, and flushes.
    bool saveElsewhere(const QString &path);

    /// Lasts for as long as some work is unsaved, or is kept apart from this folder.
    [[nodiscard]] const std::optional<SaveNotice> &trouble() const { return m_trouble; }
    [[nodiscard]] bool isUnsaved() const { return m_trouble && m_trouble->meansUnsaved(); }

    /// What loading found: those that the user has not dismissed, oldest first.
    [[nodiscard]] const QList<SaveNotice> &notices() const { return m_notices; }
    void dismissNotice();

Q_SIGNALS:
    void opened();
    void pupilChanged();
    void troubleChanged();
    void noticesChanged();

    /// A save has just been loaded, or given to be saved. Whoever only reads it can follow this.
    void loaded(const QString &name, const QJsonObject &fields);
    void saved(const QString &name, const QJsonObject &fields);

    /// Whoever holds a change back, to save it later, must save it now.
    void aboutToFlush();

private:
    std::optional<QJsonObject> loadFields(const QString &name, int version, const SaveCheck &check);
    void writeAfter(std::function<void()> preparation);
    void takeReport();
    void finishWriting();

    QString m_path;
    std::optional<Pupil> m_pupil;       ///< Loaded when it is first asked for.
    std::optional<SaveWriter> m_writer; ///< The thread's, except while the thread has no work.
    std::atomic<int> m_tasksWaiting = 0;
    QMutex m_mutex;
    SaveWriter::Report m_report; ///< Guarded by m_mutex.

    QHash<QString, std::optional<QJsonObject>> m_current;
    std::optional<SaveNotice> m_trouble;
    QList<SaveNotice> m_notices;
    QList<SaveNotice> m_told;
    QTimer m_retry{this};
    QThreadPool m_thread; ///< Last, so that it finishes before the rest is destroyed.
};

} // namespace glassbox
