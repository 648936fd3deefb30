#include "SaveFiles.h"

#include "WriteFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

namespace glassbox {

namespace {

std::optional<QByteArray> bytesOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return file.read(std::min(file.size(), largestSave + 1));
}

/// Only 64 bits, as one is kept for every write of a run.
quint64 digestOf(const QByteArray &bytes)
{
    const QByteArray whole = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
    return qFromBigEndian<quint64>(whole.constData());
}

/// As a stick that is pulled in the middle of a write can leave a file.
bool isTorn(const std::optional<QByteArray> &bytes)
{
    const auto anyFields = [](const QJsonObject &) { return true; };
    return bytes && decodeSave(*bytes, 1, anyFields).state == SaveContents::State::Damaged;
}

std::optional<QString> setAside(const QString &path)
{
    QString aside;
    int number = 0;
    do {
        aside = path + ".damaged-" + QString::number(++number);
    } while (QFile::exists(aside));
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace

SaveFiles::SaveFiles(QString folder)
    : m_folder(std::move(folder))
{
}

SaveFiles::Loaded SaveFiles::load(const QString &name, int version, const SaveCheck &check,
                                  bool mayMend)
{
    Loaded loaded;
    QByteArrayList good;
    QStringList damaged;
    for (const QString &path : pathsOf(name)) {
        const std::optional<QByteArray> bytes = bytesOf(path);
        if (!bytes) {
            if (QFile::exists(path)) {
                loaded.notices << SaveNotice{SaveNotice::Kind::Unreadable, path};
            }
            continue;
        }
        const SaveContents found = decodeSave(*bytes, version, check);
        switch (found.state) {
        case SaveContents::State::Good:
            loaded.fields = loaded.fields.value_or(found.fields);
            good << *bytes;
            break;
        case SaveContents::State::Damaged: damaged << path; break;
        case SaveContents::State::Newer: return {loaded.fields, {{SaveNotice::Kind::Newer, path}}};
        }
    }

    for (const QByteArray &bytes : std::as_const(good)) {
        remember(name, bytes);
    }
    for (const QString &path : std::as_const(damaged)) {
        const auto kind = loaded.fields ? SaveNotice::Kind::Restored : SaveNotice::Kind::Lost;
        loaded.notices << SaveNotice{kind, mayMend ? setAside(path).value_or(path) : path};
    }
    // Two good files again at once, so that the next accident loses nothing either.
    if (mayMend && good.size() == 1 && mayWrite(name)) {
        write(name, good.first());
    }
    return loaded;
}

bool SaveFiles::mayWrite(const QString &name) const
{
    const Owner owner = ownerOf(name);
    return owner == Owner::Us
           || (owner == Owner::Nobody && (m_digests.isEmpty() || ownerOfFolder() != Owner::Others));
}

bool SaveFiles::isBehind(const QString &name, const QByteArray &bytes) const
{
    if (bytesOf(pathsOf(name).constFirst()) == bytes) {
        return false;
    }
    const Owner owner = ownerOf(name);
    return (owner == Owner::Nobody ? ownerOfFolder() : owner) == Owner::Us;
}

bool SaveFiles::write(const QString &name, const QByteArray &bytes)
{
    for (const QString &path : pathsOf(name)) {
        const std::optional<QByteArray> old = bytesOf(path);
        if ((old && !knows(name, old) && !setAside(path)) || !writeFile(path, bytes)) {
            return false;
        }
        remember(name, bytes);
    }
    return true;
}

SaveFiles::Owner SaveFiles::ownerOf(const QString &name) const
{
    Owner owner = Owner::Nobody;
    bool torn = false;
    for (const QString &path : pathsOf(name)) {
        const std::optional<QByteArray> bytes = bytesOf(path);
        if (knows(name, bytes)) {
            owner = Owner::Us;
        } else if (isTorn(bytes)) {
            torn = true;
        } else if (QFile::exists(path)) {
            return Owner::Others;
        }
    }
    // A torn file goes with its twin.
    return torn && owner == Owner::Nobody ? Owner::Others : owner;
}

SaveFiles::Owner SaveFiles::ownerOfFolder() const
{
    if (std::any_of(m_digests.keyBegin(), m_digests.keyEnd(),
                    [this](const QString &name) { return ownerOf(name) == Owner::Us; })) {
        return Owner::Us;
    }
    const bool hasSaves = !QDir(m_folder).entryList({"*.json"}, QDir::Files).isEmpty();
    return hasSaves ? Owner::Others : Owner::Nobody;
}

bool SaveFiles::knows(const QString &name, const std::optional<QByteArray> &bytes) const
{
    return bytes && m_digests.value(name).contains(digestOf(*bytes));
}

void SaveFiles::remember(const QString &name, const QByteArray &bytes)
{
    m_digests[name].insert(digestOf(bytes));
}

QStringList SaveFiles::pathsIn(const QString &folder, const QString &name)
{
    return {folder + u'/' + name + ".json", folder + u'/' + name + ".backup.json"};
}

} // namespace glassbox
