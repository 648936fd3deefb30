#pragma once

#include "Painting.h"

#include <QColor>
#include <QUrl>

namespace glassbox {

/// An SVG from the resources, sharp at any size.
class Picture : public glassbox::Painting {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY sourceChanged)
    Q_PROPERTY(FillMode fillMode MEMBER m_fillMode NOTIFY lookChanged)
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY lookChanged)
    Q_PROPERTY(bool mirrored MEMBER m_mirrored NOTIFY lookChanged)
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY lookChanged)
    Q_PROPERTY(QSizeF naturalSize READ naturalSize NOTIFY sourceChanged)

public:
    enum class FillMode { Fit, Crop, Stretch };
    Q_ENUM(FillMode)

    explicit Picture(QQuickItem *parent = nullptr);

    /// The size of the SVG's viewBox.
    [[nodiscard]] QSizeF naturalSize() const;

Q_SIGNALS:
    void sourceChanged();
    void lookChanged();

protected:
    [[nodiscard]] Job jobFor(QSize pixels) const override;
    [[nodiscard]] bool isBlank() const override { return m_source.isEmpty(); }

private:
    QUrl m_source;
    FillMode m_fillMode = FillMode::Fit;
    QColor m_tint = Qt::transparent; ///< If it is not transparent, every shape takes this colour.
    bool m_mirrored = false;
    double m_radius = 0; ///< Rounds the item's corners.
};

} // namespace glassbox
