#include "SaveFolder.h"

#include <QDir>

namespace glassbox {

SaveFolder::SaveFolder(const QString &path, QObject *parent)
    : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, [this] { writeAfter([] {}); });
    open(path);
}

SaveFolder::~SaveFolder()
{
    finishWriting();
}

void SaveFolder::finishWriting()
{
    m_thread.waitForDone();
    if (m_writer) {
        m_writer->writeAll();
    }
}

void SaveFolder::open(const QString &path)
{
    finishWriting();
    m_writer.reset();
    m_pupil.reset();
    m_current.clear();
    m_told.clear();
    m_notices.clear();
    m_path = path.isEmpty() ? QString() : QDir(path).absolutePath();
    m_report = path.isEmpty() ? SaveWriter::Report() : m_writer.emplace(m_path).writeAll();
    takeReport();
    Q_EMIT noticesChanged();
    Q_EMIT opened();
}

const Pupil &SaveFolder::pupil()
{
    if (!m_pupil) {
        m_pupil = load<Pupil>().value_or(Pupil());
    }
    return *m_pupil;
}

void SaveFolder::setPupil(const Pupil &changed)
{
    if (pupil() != changed) {
        m_pupil = changed;
        save(changed);
        Q_EMIT pupilChanged();
    }
}

std::optional<QJsonObject> SaveFolder::loadFields(const QString &name, int version,
                                                  const SaveCheck &check)
{
    if (!m_writer) {
        return std::nullopt;
    }
    m_thread.waitForDone();
    const SaveFiles::Loaded found = m_writer->load(name, version, check);
    for (const SaveNotice &notice : found.notices) {
        if (!m_told.contains(notice)) {
            m_told << notice;
            m_notices << notice;
            Q_EMIT noticesChanged();
        }
    }
    m_current.insert(name, found.fields);
    if (found.fields) {
        Q_EMIT loaded(name, *found.fields);
    }
    return found.fields;
}

void SaveFolder::save(const QString &name, int version, const QJsonObject &fields)
{
    writeAfter([this, name, bytes = encodeSave(version, fields)] { m_writer->put(name, bytes); });
    m_current[name].emplace(fields).insert("version", version);
    Q_EMIT saved(name, fields);
}

bool SaveFolder::flush()
{
    Q_EMIT aboutToFlush();
    writeAfter([] {});
    m_thread.waitForDone();
    takeReport();
    return !isUnsaved();
}

bool SaveFolder::saveElsewhere(const QString &path)
{
    writeAfter([this, path] { m_writer->setSparePlace(path); });
    return flush();
}

void SaveFolder::writeAfter(std::function<void()> preparation)
{
    if (!m_writer) {
        return;
    }
    ++m_tasksWaiting;
    m_thread.start([this, prepare = std::move(preparation)] {
        prepare();
        // Changes that queued up behind a slow disk are written once, by the last of them.
        if (--m_tasksWaiting == 0) {
            const SaveWriter::Report report = m_writer->writeAll();
            const QMutexLocker guard(&m_mutex);
            m_report = report;
            QMetaObject::invokeMethod(this, &SaveFolder::takeReport, Qt::QueuedConnection);
        }
    });
}

void SaveFolder::takeReport()
{
    QMutexLocker guard(&m_mutex);
    const SaveWriter::Report report = m_report;
    guard.unlock();

    if (report.worthRetrying) {
        m_retry.start();
    } else {
        m_retry.stop();
    }
    if (std::exchange(m_trouble, report.trouble) != report.trouble) {
        Q_EMIT troubleChanged();
    }
}

void SaveFolder::dismissNotice()
{
    if (!m_notices.isEmpty()) {
        m_notices.removeFirst();
        Q_EMIT noticesChanged();
    }
}

} // namespace glassbox
