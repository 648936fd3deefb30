#include "Picture.h"

#include "Drawing.h"

namespace glassbox {

Picture::Picture(QQuickItem *parent)
    : Painting(parent)
{
    connect(this, &Picture::sourceChanged, this, &Picture::redraw);
    connect(this, &Picture::lookChanged, this, &Picture::redraw);
}

QSizeF Picture::naturalSize() const
{
    return isBlank() ? QSizeF(0, 0) : Drawing::at(m_source).size();
}

Painting::Job Picture::jobFor(QSize pixels) const
{
    const Qt::AspectRatioMode fit = m_fillMode == FillMode::Fit    ? Qt::KeepAspectRatio
                                    : m_fillMode == FillMode::Crop ? Qt::KeepAspectRatioByExpanding
                                                                   : Qt::IgnoreAspectRatio;
    const Drawing::Look look{size(), pixels, fit, m_tint, m_mirrored, m_radius};
    return [drawing = &Drawing::at(m_source), look] { return drawing->draw(look); };
}

} // namespace glassbox
