#include "SheetView.h"

#include <QPainter>

namespace glassbox::paper {

SheetView::SheetView(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setFillColor(Qt::white);
    setImplicitSize(Page::size.width(), Page::size.height());
    connect(this, &SheetView::changed, this, [this] { update(); });
}

void SheetView::setTool(WorksheetModel *tool)
{
    m_tool = tool;
    if (tool != nullptr) {
        connect(tool, &WorksheetModel::changed, this, &SheetView::changed);
    }
    Q_EMIT changed();
}

QString SheetView::words() const
{
    return m_tool && m_tool->page() ? m_tool->page()->wording(m_showsKey) : QString();
}

void SheetView::paint(QPainter *painter)
{
    if (m_tool && m_tool->page()) {
        const qreal scale = width() / Page::size.width();
        painter->scale(scale, scale);
        m_tool->page()->paint(*painter, m_showsKey);
    }
}

} // namespace glassbox::paper
