#include "Picture.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPointer>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSvgRenderer>

namespace glassbox {

namespace {

// Each file is parsed once. The cache cannot outgrow the art in the resources.
QSvgRenderer *drawingAt(const QUrl &source)
{
    static QHash<QUrl, QPointer<QSvgRenderer>> drawings;
    QPointer<QSvgRenderer> &drawing = drawings[source];
    if (!drawing) {
        drawing = new QSvgRenderer(u':' + source.path(), QCoreApplication::instance());
    }
    return drawing;
}

} // namespace

Picture::Picture(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Picture::widthChanged, this, &Picture::update);
    connect(this, &Picture::heightChanged, this, &Picture::update);
    connect(this, &Picture::sourceChanged, this, &Picture::load);
    connect(this, &Picture::lookChanged, this, &Picture::redraw);
}

void Picture::load()
{
    m_drawing = m_source.isEmpty() ? nullptr : drawingAt(m_source);
    redraw();
}

void Picture::redraw()
{
    m_drawnSize = {};
    update();
}

void Picture::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged) {
        update();
    }
    QQuickItem::itemChange(change, data);
}

// An image node, since the software renderer leaves a rotated QQuickPaintedItem jagged.
QSGNode *Picture::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (!m_drawing || !isVisible() || pixels.isEmpty()) {
        delete old;
        return nullptr;
    }

    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    if (!old || pixels != m_drawnSize) {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels.width() / width(), pixels.height() / height());
        paint(&painter);
        painter.end();

        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(image));
        node->setSourceRect(image.rect());
        node->setFiltering(QSGTexture::Linear);
        m_drawnSize = pixels;
    }
    node->setRect(boundingRect());
    return node;
}

QSizeF Picture::naturalSize() const
{
    return m_drawing ? m_drawing->viewBoxF().size() : QSizeF(0, 0);
}

QRectF Picture::targetRect() const
{
    const Qt::AspectRatioMode mode = m_fillMode == FillMode::Fit    ? Qt::KeepAspectRatio
                                     : m_fillMode == FillMode::Crop ? Qt::KeepAspectRatioByExpanding
                                                                    : Qt::IgnoreAspectRatio;
    QRectF target({}, naturalSize().scaled(size(), mode));
    target.moveCenter(boundingRect().center());
    return target;
}

void Picture::paint(QPainter *painter) const
{
    if (m_mirrored) {
        painter->translate(width(), 0);
        painter->scale(-1, 1);
    }
    m_drawing->render(painter, targetRect());

    const QRectF everything = boundingRect().adjusted(-1, -1, 1, 1);
    if (m_tint.alpha() > 0) {
        painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter->fillRect(everything, m_tint);
    }
    if (m_radius > 0) {
        // A clip path would leave jagged corners; rubbing them out is antialiased.
        QPainterPath corners;
        corners.addRect(everything);
        corners.addRoundedRect(boundingRect(), m_radius, m_radius);
        painter->setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter->fillPath(corners, Qt::black);
    }
}

} // namespace glassbox
