#pragma once

#include <QLocalServer>

namespace glassbox {

/// Takes a file that is double-clicked to the window that is open already. A second window could
/// not have the saves, and would keep the pupil's work apart.
class FileRelay : public QObject {
    Q_OBJECT

public:
    FileRelay();

    /// Whether a window with the usual saves has taken the file.
    [[nodiscard]] bool handOver(const QString &path) const;

    /// Takes such files from now on, unless another window does.
    void listen();

Q_SIGNALS:
    void received(const QString &path);

private:
    QString m_name;
    QLocalServer m_server;
};

} // namespace glassbox
