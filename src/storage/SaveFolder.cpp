#include "SaveFolder.h"

#include "SaveWriter.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace glassbox {

namespace {

SaveContents readSave(const QString &path, int version, const SaveCheck &check)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return {SaveContents::State::Missing, {}};
    }
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return {SaveContents::State::Unreadable, {}};
    }
    return decodeSave(file.read(std::min(file.size(), largestSave + 1)), version, check);
}

} // namespace

SaveFolder::SaveFolder(const QString &path, QObject *parent)
    : QObject(parent)
    , m_path(QDir(path).absolutePath())
    , m_writer(std::make_unique<SaveWriter>(m_path))
{
    connect(m_writer.get(), &SaveWriter::failed, this, [this] {
        tell({SaveNotice::Kind::CannotWrite, m_path});
    });
    if (m_writer->isSecondCopy()) {
        tell({SaveNotice::Kind::SecondCopy, m_path});
    }
}

SaveFolder::~SaveFolder() = default;

std::optional<QJsonObject> SaveFolder::loadFields(const QString &name, int version,
                                                  const SaveCheck &check)
{
    flush();
    std::optional<QJsonObject> good;
    QStringList damaged;
    bool missing = false;
    bool mayWrite = true;
    for (const QString &path : pathsOf(name)) {
        const SaveContents found = readSave(path, version, check);
        switch (found.state) {
        case SaveContents::State::Missing: missing = true; break;
        case SaveContents::State::Good: good = good.value_or(found.fields); break;
        case SaveContents::State::Damaged: damaged << path; break;
        case SaveContents::State::Unreadable:
            tell({SaveNotice::Kind::Unreadable, path});
            mayWrite = false;
            break;
        case SaveContents::State::Newer:
            tell({SaveNotice::Kind::Newer, path});
            m_mayWrite[name] = false;
            return good;
        }
    }

    for (const QString &path : std::as_const(damaged)) {
        const std::optional<QString> kept = setAside(path);
        tell({good ? SaveNotice::Kind::Restored : SaveNotice::Kind::Lost, kept.value_or(path)});
        if (!kept) {
            mayWrite = false; // Saving would destroy it.
            if (!m_writer->isSecondCopy()) {
                tell({SaveNotice::Kind::CannotWrite, m_path});
            }
        }
    }
    m_mayWrite[name] = mayWrite;

    // Two good files again at once, so that the next accident loses nothing either.
    if (good && (missing || !damaged.isEmpty())) {
        save(name, good->value("version").toInt(), *good);
    }
    return good;
}

void SaveFolder::save(const QString &name, int version, const QJsonObject &fields)
{
    if (!m_mayWrite.contains(name)) {
        loadFields(name, version, [](const QJsonObject &) { return true; });
    }
    if (m_mayWrite[name]) {
        m_writer->write(pathsOf(name), encodeSave(version, fields));
    }
}

void SaveFolder::flush()
{
    m_writer->flush();
}

void SaveFolder::dismissNotice()
{
    if (!m_notices.isEmpty()) {
        m_notices.removeFirst();
        Q_EMIT noticesChanged();
    }
}

std::optional<QString> SaveFolder::setAside(const QString &path)
{
    if (m_writer->isSecondCopy()) {
        return std::nullopt;
    }
    QString aside;
    int number = 0;
    do {
        aside = path + ".damaged-" + QString::number(++number);
    } while (QFile::exists(aside));
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

QStringList SaveFolder::pathsOf(const QString &name) const
{
    return {m_path + u'/' + name + ".json", m_path + u'/' + name + ".backup.json"};
}

void SaveFolder::tell(const SaveNotice &notice)
{
    if (!m_told.contains(notice)) {
        m_told << notice;
        m_notices << notice;
        Q_EMIT noticesChanged();
    }
}

} // namespace glassbox
