#pragma once

#include <QTimer>

#include <functional>

namespace glassbox {

class SaveFolder;

/// Saves typing within half a second, and not at every key. What waits is also saved before a
/// flush and when this is destroyed, so make it its owner's last member.
class DelayedSave {
    Q_DISABLE_COPY_MOVE(DelayedSave)

public:
    /// `flushed` may be null, for work that is kept nowhere.
    DelayedSave(const SaveFolder *flushed, std::function<void()> save);
    ~DelayedSave();

    void soon();
    void now();
    void nowIfWaiting();
    void cancel() { m_timer.stop(); }

private:
    std::function<void()> m_save;
    QTimer m_timer;
};

} // namespace glassbox
