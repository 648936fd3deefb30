#include "FileRelay.h"

#include "Places.h"

#include <QCryptographicHash>
#include <QLocalSocket>
#include <QStandardPaths>

namespace glassbox {

FileRelay::FileRelay()
{
    const QStringList owner = {
        programFolder(), QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
        qEnvironmentVariable("DISPLAY")};
    const QByteArray digest =
        QCryptographicHash::hash(owner.join(u'\n').toUtf8(), QCryptographicHash::Sha1);
    m_name = "glassbox-" + QString::fromLatin1(digest.toHex().left(16));

    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
            socket->deleteLater();
            if (const QString path = QString::fromUtf8(socket->readAll()); !path.isEmpty()) {
                Q_EMIT received(path);
            }
        });
    });
}

bool FileRelay::handOver(const QString &path) const
{
    QLocalSocket socket;
    socket.connectToServer(m_name);
    return socket.waitForConnected() && socket.write(path.toUtf8()) > 0
           && socket.waitForBytesWritten();
}

void FileRelay::listen()
{
    QLocalSocket another;
    another.connectToServer(m_name);
    if (!another.waitForConnected()) {
        m_server.listen(m_name);
    }
}

} // namespace glassbox
