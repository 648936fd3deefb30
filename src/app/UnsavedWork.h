#pragma once

#include <QObject>

class QSessionManager;

namespace glassbox {

class SaveFolder;

/// Stands between unsaved work and each way of leaving it, and offers the work another place.
class UnsavedWork : public QObject {
    Q_OBJECT

public:
    UnsavedWork(SaveFolder &saves, QWidget &window);

    // Each saves, and asks what to do if that fails. False if the user would rather stay.
    bool mayQuit();
    bool mayChangePupil();

    void offerAnotherPlace();

private:
    bool mayLeave(const QString &warning, const QString &givingUp);

    /// For when nobody can be asked: what is unsaved goes into this login's own folder of saves.
    void rescue();
    void prepareLogout(QSessionManager &session);

    SaveFolder &m_saves;
    QWidget &m_window;
    bool m_isGivenUp = false;
};

} // namespace glassbox
