#include "WidgetLook.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace glassbox {

void applyWidgetLook(const QColor &page, const QColor &surface, const QColor &text,
                     const QColor &accent, int fontSize)
{
    QPalette palette(surface, page);
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, page);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, surface);
    QColor faded = text;
    faded.setAlphaF(0.5F);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faded);
    }
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    if (font.pixelSize() != fontSize) {
        font.setPixelSize(fontSize);
        QApplication::setFont(font);
    }
}

// QIcon would read the SVG itself, but only after loading every image plugin on the system.
QIcon applicationIcon()
{
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QStringLiteral(":/art/app/glassbox.svg")).render(&painter);
    painter.end();
    return {pixmap};
}

} // namespace glassbox
