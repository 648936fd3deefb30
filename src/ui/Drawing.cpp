#include "Drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace glassbox {

Drawing::Drawing(QString path)
    : m_path(std::move(path))
{
}

Drawing &Drawing::at(const QUrl &source)
{
    static std::map<QString, Drawing> drawings;
    const QString path = u':' + source.path();
    return drawings.try_emplace(path, path).first->second;
}

QSvgRenderer &Drawing::renderer()
{
    if (!m_renderer) {
        m_renderer = std::make_unique<QSvgRenderer>(m_path);
    }
    return *m_renderer;
}

QSizeF Drawing::size()
{
    const std::scoped_lock lock(m_mutex);
    return renderer().viewBoxF().size();
}

void Drawing::paint(QPainter &painter, const QRectF &place, Qt::AspectRatioMode fit)
{
    QRectF target({}, size().scaled(place.size(), fit));
    target.moveCenter(place.center());
    const std::scoped_lock lock(m_mutex);
    renderer().render(&painter, target);
}

QImage Drawing::draw(const Look &look)
{
    QImage image(look.pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(look.pixels.width() / look.size.width(),
                  look.pixels.height() / look.size.height());
    if (look.mirrored) {
        painter.translate(look.size.width(), 0);
        painter.scale(-1, 1);
    }

    const QRectF whole({}, look.size);
    paint(painter, whole, look.fit);

    const QRectF everything = whole.adjusted(-1, -1, 1, 1);
    if (look.tint.alpha() > 0) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(everything, look.tint);
    }
    if (look.radius > 0) {
        // A clip path would leave jagged corners; rubbing them out is antialiased.
        QPainterPath corners;
        corners.addRect(everything);
        corners.addRoundedRect(whole, look.radius, look.radius);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(corners, Qt::black);
    }
    painter.end();
    return image;
}

} // namespace glassbox
