#pragma once

#include "SaveFormat.h"
#include "SaveNotice.h"

#include <QObject>

#include <memory>

namespace glassbox {

class SaveWriter;

/// The folder that holds every save. A save called `pet` is the file `pet.json` and its copy
/// `pet.backup.json`. Whatever goes wrong becomes a notice, and play goes on.
class SaveFolder : public QObject {
    Q_OBJECT

public:
    explicit SaveFolder(const QString &path, QObject *parent = nullptr);
    ~SaveFolder() override;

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

    /// Returns at once: the disk is written on another thread, so a slow one holds up no key.
    void save(const QString &name, int version, const QJsonObject &fields);

    /// Waits until everything saved so far is on the disk.
    void flush();

    /// Those that the user has not dismissed, oldest first.
    [[nodiscard]] const QList<SaveNotice> &notices() const { return m_notices; }
    void dismissNotice();

Q_SIGNALS:
    void noticesChanged();

private:
    std::optional<QJsonObject> loadFields(const QString &name, int version, const SaveCheck &check);
    std::optional<QString> setAside(const QString &path);
    [[nodiscard]] QStringList pathsOf(const QString &name) const;
    void tell(const SaveNotice &notice);

    QString m_path;
    std::unique_ptr<SaveWriter> m_writer;
    QHash<QString, bool> m_mayWrite; ///< For each save that has been looked at.
    QList<SaveNotice> m_notices;
    QList<SaveNotice> m_told;
};

} // namespace glassbox
