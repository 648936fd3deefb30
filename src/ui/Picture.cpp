#include "Picture.h"

#include "Drawing.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace glassbox {

Picture::Picture(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Picture::widthChanged, this, &Picture::update);
    connect(this, &Picture::heightChanged, this, &Picture::update);
    connect(this, &Picture::sourceChanged, this, &Picture::redraw);
    connect(this, &Picture::lookChanged, this, &Picture::redraw);
}

QSizeF Picture::naturalSize() const
{
    return m_source.isEmpty() ? QSizeF(0, 0) : Drawing::at(m_source).size();
}

void Picture::redraw()
{
    m_drawnSize = {};
    update();
}

// One whose size is known is drawn while the rest of its page is being made.
void Picture::componentComplete()
{
    QQuickItem::componentComplete();
    if (window()) {
        startDrawing();
    }
}

void Picture::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged) {
        update();
    } else if (change == ItemSceneChange) {
        disconnect(m_beforeEachFrame);
        m_drawnSize = {};
        if (data.window) {
            // By then the layout has settled, and no picture has been waited for yet.
            m_beforeEachFrame =
                connect(data.window, &QQuickWindow::afterAnimating, this, &Picture::startDrawing);
        }
    }
    QQuickItem::itemChange(change, data);
}

QSize Picture::pixelsToShow() const
{
    return m_source.isEmpty() || !isVisible()
               ? QSize()
               : (size() * window()->effectiveDevicePixelRatio()).toSize();
}

void Picture::startDrawing()
{
    const QSize pixels = pixelsToShow();
    if (pixels.isEmpty() || pixels == m_drawnSize) {
        return;
    }
    const Qt::AspectRatioMode fit = m_fillMode == FillMode::Fit    ? Qt::KeepAspectRatio
                                    : m_fillMode == FillMode::Crop ? Qt::KeepAspectRatioByExpanding
                                                                   : Qt::IgnoreAspectRatio;
    m_image = Drawing::at(m_source).start({size(), pixels, fit, m_tint, m_mirrored, m_radius});
    m_drawnSize = pixels;
}

// An image node, since the software renderer leaves a rotated QQuickPaintedItem jagged.
QSGNode *Picture::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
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
