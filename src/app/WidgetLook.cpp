#include "WidgetLook.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace glassbox {

namespace {

// QIcon would read the SVG itself, but only after loading every image plugin on the system.
QIcon iconFrom(const QString &path, int side)
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(path).render(&painter);
    painter.end();
    return {pixmap};
}

/// Fusion follows the palette, so that menus and dialogs can take the theme's colours.
class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle()
        : QProxyStyle("Fusion")
    {
    }

    // Every menu bar asks for this one as it is made, and Fusion's would load those plugins too.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton
                   ? iconFrom(":/art/app/more.svg", 32)
                   : QProxyStyle::standardIcon(icon, option, widget);
    }
};

} // namespace

void useWidgetStyle()
{
    QApplication::setStyle(new WidgetStyle);
}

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

void loadFont(int pixelSize, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    std::ignore = QFontMetrics(font).horizontalAdvance(QStringLiteral("a"));
}

QIcon applicationIcon()
{
    return iconFrom(":/art/app/glassbox.svg", 128);
}

} // namespace glassbox
