#include "DelayedSave.h"

#include "SaveFolder.h"

namespace glassbox {

DelayedSave::DelayedSave(const SaveFolder *flushed, std::function<void()> save)
    : m_save(std::move(save))
{
    m_timer.setInterval(std::chrono::milliseconds(500));
    m_timer.callOnTimeout([this] { now(); });
    if (flushed != nullptr) {
        QObject::connect(flushed, &SaveFolder::aboutToFlush, &m_timer, [this] { nowIfWaiting(); });
    }
}

DelayedSave::~DelayedSave()
{
    nowIfWaiting();
}

// The timer is not started again, or steady typing would never be saved.
void DelayedSave::soon()
{
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void DelayedSave::now()
{
    m_timer.stop();
    m_save();
}

void DelayedSave::nowIfWaiting()
{
    if (m_timer.isActive()) {
        now();
    }
}

} // namespace glassbox
