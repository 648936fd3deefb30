#include "Picture.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPointer>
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
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Picture::sourceChanged, this, &Picture::load);
    connect(this, &Picture::lookChanged, this, [this] { update(); });
}

void Picture::load()
{
    m_drawing = m_source.isEmpty() ? nullptr : drawingAt(m_source);
    update();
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

void Picture::paint(QPainter *painter)
{
    if (!m_drawing) {
        return;
    }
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
