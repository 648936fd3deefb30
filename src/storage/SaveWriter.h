#pragma once

#include <QLockFile>
#include <QMap>
#include <QMutex>
#include <QObject>
#include <QThreadPool>

namespace glassbox {

/// Holds a folder's lock, and replaces its files whole, on a thread of its own.
class SaveWriter : public QObject {
    Q_OBJECT

public:
    explicit SaveWriter(const QString &folder);

    /// Another program had the lock first. This one then never writes, even after that one ends,
    /// since what it has loaded is out of date by then.
    [[nodiscard]] bool isSecondCopy() const { return m_secondCopy; }

    /// Writes the bytes to each path in turn. Newer bytes replace those that are still waiting.
    void write(const QStringList &paths, const QByteArray &bytes);

    void flush() { m_thread.waitForDone(); }

Q_SIGNALS:
    void failed();

private:
    bool takeLock();
    void writeWaiting();

    QString m_folder;
    QLockFile m_lock;
    bool m_secondCopy = false;
    QMutex m_mutex;
    QMap<QStringList, QByteArray> m_waiting; ///< Guarded by m_mutex.
    QThreadPool m_thread; ///< Last, so that it finishes before the rest is destroyed.
};

} // namespace glassbox
