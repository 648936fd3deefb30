#include "Landscape.h"

#include "Drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace glassbox::path {

namespace {

void paintLand(QPainter &painter, Drawing &land, const QRectF &place)
{
    // A low land is squeezed, since cropping it would cut off its hilltops.
    const bool isLow =
        land.size().scaled(place.size(), Qt::KeepAspectRatio).width() < place.width();
    painter.setClipRect(place);
    land.paint(painter, place, isLow ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatioByExpanding);
    painter.setClipping(false);
}

void paintTrail(QPainter &painter, const QPainterPath &line, const QPen &paper,
                const QColor &stitches)
{
    const QPainterPath ribbon = QPainterPathStroker(paper).createStroke(line);
    painter.fillPath(ribbon.translated(0, paper.widthF() / 6), QColor(43, 33, 64, 46));
    painter.fillPath(ribbon, paper.brush());
    QPen thread(stitches, paper.widthF() / 7, Qt::CustomDashLine, Qt::FlatCap);
    thread.setDashPattern({3, 3});
    painter.strokePath(line, thread);
}

} // namespace

Landscape::Landscape(QQuickItem *parent)
    : Painting(parent)
{
    connect(this, &Landscape::changed, this, &Landscape::redraw);
}

// A land's picture is 270 units high, of which 40 rise above it and 50 lie under the next.
QRectF Landscape::placeOf(qsizetype land) const
{
    const double top = m_borders.at(land);
    const double bottom = m_borders.at(land + 1);
    const double unit = (bottom - top) / 180;
    return {QPointF(0, std::max(0.0, std::round(top - 40 * unit))),
            QPointF(width(), std::round(bottom + 50 * unit))};
}

QPainterPath Landscape::course() const
{
    QPainterPath line(m_stops.value(0));
    bool rightwards = true;
    for (const QPointF &to : m_stops.mid(1)) {
        const QPointF from = line.currentPosition();
        const double drop = to.y() - from.y();
        if (drop < m_rowHeight / 2) {
            const double middle = std::midpoint(from.x(), to.x());
            line.cubicTo({middle, from.y()}, {middle, to.y()}, to);
        } else {
            const double edge = rightwards ? m_rightTurn : m_leftTurn;
            const QPointF turn(edge, from.y() + drop / 2);
            line.cubicTo({std::midpoint(from.x(), edge), from.y()}, {edge, from.y() + drop / 8},
                         turn);
            line.cubicTo({edge, to.y() - drop / 8}, {std::midpoint(to.x(), edge), to.y()}, to);
            rightwards = !rightwards;
        }
    }
    return line;
}

Painting::Job Landscape::jobFor(QSize pixels) const
{
    QList<std::pair<Drawing *, QRectF>> lands;
    for (qsizetype land = 0; land < m_lands.size(); ++land) {
        lands.append({&Drawing::at(QUrl(m_lands.at(land))), placeOf(land)});
    }
    return [pixels, lands, whole = size(), sky = m_sky, line = course(),
            paper = QPen(m_paper, m_thickness), stitches = m_stitches] {
        QImage image(pixels, QImage::Format_RGB32);
        image.fill(sky);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels.width() / whole.width(), pixels.height() / whole.height());
        for (const auto &[land, place] : lands) {
            paintLand(painter, *land, place);
        }
        paintTrail(painter, line, paper, stitches);
        painter.end();
        return image;
    };
}

} // namespace glassbox::path
