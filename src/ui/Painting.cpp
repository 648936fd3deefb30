#include "Painting.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <QThreadPool>

namespace glassbox {

Painting::Painting(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Painting::widthChanged, this, &Painting::update);
    connect(this, &Painting::heightChanged, this, &Painting::update);
}

void Painting::redraw()
{
    m_drawnSize = {};
    update();
}

// One whose size is known is drawn while the rest of its page is being made.
void Painting::componentComplete()
{
    QQuickItem::componentComplete();
    if (window()) {
        startDrawing();
    }
}

void Painting::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged) {
        update();
    } else if (change == ItemSceneChange) {
        disconnect(m_beforeEachFrame);
        m_drawnSize = {};
        if (data.window) {
            // By then the layout has settled, and no picture has been waited for yet.
            m_beforeEachFrame =
                connect(data.window, &QQuickWindow::afterAnimating, this, &Painting::startDrawing);
        }
    }
    QQuickItem::itemChange(change, data);
}

QSize Painting::pixelsToShow() const
{
    return isBlank() || !isVisible() ? QSize()
                                     : (size() * window()->effectiveDevicePixelRatio()).toSize();
}

void Painting::startDrawing()
{
    const QSize pixels = pixelsToShow();
    if (pixels.isEmpty() || pixels == m_drawnSize) {
        return;
    }
    // Not QtConcurrent::run: whoever waits for that may do the work instead, and would then hold a
    // Drawing's lock while QPainter waits for the pool, whose threads may be waiting for the lock.
    const auto task = std::make_shared<std::packaged_task<QImage()>>(jobFor(pixels));
    m_image = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    m_drawnSize = pixels;
}

// An image node, since the software renderer leaves a rotated QQuickPaintedItem jagged.
QSGNode *Painting::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    if (!old && !m_image.valid()) {
        m_drawnSize = {};
    }
    if (pixelsToShow().isEmpty()) {
        m_drawnSize = {};
        m_image = {};
        delete old;
        return nullptr;
    }

    startDrawing();
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    if (m_image.valid()) {
        const QImage image = m_image.get();
        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(image));
        node->setSourceRect(image.rect());
        node->setFiltering(QSGTexture::Linear);
    }
    node->setRect(boundingRect());
    return node;
}

} // namespace glassbox
