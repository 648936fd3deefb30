#pragma once

#include "SaveFormat.h"
#include "SaveNotice.h"

#include <QHash>
#include <QSet>

namespace glassbox {

/// The files in a folder of saves, and which of them this run of Glassbox has loaded or written.
/// It knows them by their contents, since another USB stick can take this one's path at any time.
class SaveFiles {
public:
    struct Loaded {
        std::optional<QJsonObject> fields;
        QList<SaveNotice> notices;
    };

    explicit SaveFiles(QString folder);

    /// A save's file, and then its copy.
    static QStringList pathsIn(const QString &folder, const QString &name);

    /// With `mayMend`, a damaged file is set aside, and a lost twin is made again.
    Loaded load(const QString &name, int version, const SaveCheck &check, bool mayMend);

    /// Whether a write would replace nobody else's save, nor mix ours in with theirs.
    [[nodiscard]] bool mayWrite(const QString &name) const;

    /// Whether the folder is ours, yet lacks these bytes: they went to another disk at its path.
    [[nodiscard]] bool isBehind(const QString &name, const QByteArray &bytes) const;

    [[nodiscard]] bool hasHad(const QString &name) const { return m_digests.contains(name); }

    /// Ask `mayWrite` first.
    bool write(const QString &name, const QByteArray &bytes);

private:
    enum class Owner { Nobody, Us, Others };

    [[nodiscard]] Owner ownerOf(const QString &name) const;
    [[nodiscard]] Owner ownerOfFolder() const;
    [[nodiscard]] bool knows(const QString &name, const std::optional<QByteArray> &bytes) const;
    void remember(const QString &name, const QByteArray &bytes);
    [[nodiscard]] QStringList pathsOf(const QString &name) const { return pathsIn(m_folder, name); }

    QString m_folder;
    QHash<QString, QSet<quint64>> m_digests; ///< Of each save's every state so far.
};

} // namespace glassbox
