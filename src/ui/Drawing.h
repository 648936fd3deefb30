#pragma once

#include <QColor>
#include <QImage>
#include <QSvgRenderer>
#include <QUrl>

#include <memory>
#include <mutex>

namespace glassbox {

/// One SVG of the resources. It is parsed once, when it is first needed, by any thread.
class Drawing {
public:
    /// How to turn it into pixels.
    struct Look {
        QSizeF size;
        QSize pixels;
        Qt::AspectRatioMode fit = Qt::KeepAspectRatio;
        QColor tint;
        bool mirrored = false;
        double radius = 0;
    };

    explicit Drawing(QString path);

    /// The same one for the same file. They cannot outgrow the art in the resources.
    static Drawing &at(const QUrl &source);

    /// The size of its viewBox.
    [[nodiscard]] QSizeF size();

    [[nodiscard]] QImage draw(const Look &look);

    /// Centred on that place, which it may overflow.
    void paint(QPainter &painter, const QRectF &place, Qt::AspectRatioMode fit);

private:
    QSvgRenderer &renderer();

    QString m_path;
    std::mutex m_mutex; ///< Guards the renderer.
    std::unique_ptr<QSvgRenderer> m_renderer;
};

} // namespace glassbox
