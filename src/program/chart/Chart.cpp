#include "Chart.h"

#include "ChartWords.h"
#include "Forms.h"

#include <cmath>

namespace glassbox::program::chart {

namespace {

QSizeF sizeAround(Symbol symbol, QSizeF text)
{
    const qreal width = text.width();
    const qreal height = text.height();
    switch (symbol) {
    case Symbol::Terminal: return {std::max(width + height + 20, 92.0), height + 14};
    case Symbol::InputOutput:
    case Symbol::EachItem: return {std::max(width + 2 * Box::slant + 20, 104.0), height + 16};
    case Symbol::Call: return {std::max(width + 40, 104.0), height + 16};
    case Symbol::Decision: {
        const qreal tall = 2 * height + 14;
        return {std::max((width + 10) * tall / (tall - height), 104.0), tall};
    }
    case Symbol::Connector: return {width < 15 ? 28 : width + 20, std::max(28.0, height + 4)};
    case Symbol::Caption: return text;
    default: return {std::max(width + 24, 92.0), height + 16};
    }
}

} // namespace

QStringList formIds()
{
    return {"flowchart", "struktogram", "steps"};
}

Box Box::around(Symbol symbol, Lettering lettering, QList<Span> places)
{
    // Even sides keep a box's middle on a whole pixel.
    const QSizeF least = sizeAround(symbol, lettering.size);
    const QSizeF size(2 * std::ceil(least.width() / 2), 2 * std::ceil(least.height() / 2));
    const QSizeF spare = (size - lettering.size) / 2;
    return {.symbol = symbol,
            .rect = {{0, 0}, size},
            .lettering = std::move(lettering),
            .textAt = {spare.width(), spare.height()},
            .places = std::move(places)};
}

QPainterPath Box::outline() const
{
    const qreal left = rect.left();
    const qreal right = rect.right();
    const qreal top = rect.top();
    const qreal bottom = rect.bottom();
    const QPointF middle = rect.center();
    QPainterPath path;
    switch (isCell ? Symbol::Process : symbol) {
    case Symbol::Terminal:
    case Symbol::Connector: {
        const qreal radius = std::min(rect.height() / 2, 28.0);
        path.addRoundedRect(rect, radius, radius);
        break;
    }
    case Symbol::InputOutput:
        path.addPolygon(QList<QPointF>{
            {left + slant, top}, {right, top}, {right - slant, bottom}, {left, bottom}});
        break;
    case Symbol::Decision:
        path.addPolygon(QList<QPointF>{
            {middle.x(), top}, {right, middle.y()}, {middle.x(), bottom}, {left, middle.y()}});
        break;
    case Symbol::EachItem:
        path.addPolygon(QList<QPointF>{{left + slant, top},
                                       {right - slant, top},
                                       {right, middle.y()},
                                       {right - slant, bottom},
                                       {left + slant, bottom},
                                       {left, middle.y()}});
        break;
    case Symbol::Frame:
    case Symbol::Caption: path.addRoundedRect(rect, 6, 6); break;
    default: path.addRect(rect);
    }
    path.closeSubpath();
    return path;
}

void Drawing::add(Drawing other, QPointF offset)
{
    for (Box &box : other.boxes) {
        box.rect.translate(offset);
        boxes.push_back(std::move(box));
    }
    for (Wire &wire : other.wires) {
        wire.points.translate(offset);
        wires.push_back(std::move(wire));
    }
}

QRectF Drawing::bounds() const
{
    QRectF all;
    for (const Box &box : boxes) {
        all |= box.rect;
    }
    for (const Wire &wire : wires) {
        all |= wire.points.boundingRect();
    }
    return all;
}

std::optional<QRectF> Chart::find(Span place) const
{
    for (const Box &box : boxes) {
        if (box.places.contains(place)) {
            return box.isCell ? box.textRect() : box.rect;
        }
    }
    for (const Wire &wire : wires) {
        if (wire.places.contains(place)) {
            return QRectF(wire.points.first(), wire.points.at(1)).normalized();
        }
    }
    return std::nullopt;
}

Result<Chart> chartOf(const Tree &tree, Form form)
{
    Outline outline = outlineOf(tree);
    if (outline.itemCount > mostChartItems) {
        return refuse(
            Words::tr("This program is too long to draw: it has more than %Ln statements.", nullptr,
                      mostChartItems));
    }
    return chartOf(outline, form);
}

Chart chartOf(Outline &outline, Form form)
{
    constexpr qreal margin = 20;
    constexpr qreal between = 44;
    Chart chart;
    qreal top = 0;
    for (const Routine &routine : outline.routines) {
        Drawing drawing = form == Form::Flowchart     ? flowchartOf(routine, outline.labelCount)
                          : form == Form::Struktogram ? struktogramOf(routine)
                                                      : numberedStepsOf(routine);
        const qreal height = drawing.bounds().bottom();
        chart.add(std::move(drawing), {0, top});
        chart.routineTops += top;
        top += height + between;
    }
    const QRectF bounds = chart.bounds();
    chart.add(std::exchange<Drawing>(chart, {}), {std::ceil(margin - bounds.left()), margin});
    chart.size = bounds.size() + QSizeF(2 * margin, 2 * margin);
    return chart;
}

} // namespace glassbox::program::chart
