#pragma once

#include <QColor>
#include <QImage>
#include <QQuickItem>
#include <QUrl>

#include <future>

namespace glassbox {

/// An SVG from the resources, sharp at any size. Unlike Image it is drawn as it is made and when
/// the layout has settled, and not at every size on the way; and it holds no pixels while it is
/// hidden. Animate its position, rotation, scale or opacity: a new size draws it again.
class Picture : public QQuickItem {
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
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void redraw();
    void startDrawing();
    [[nodiscard]] QSize pixelsToShow() const;

    QUrl m_source;
    FillMode m_fillMode = FillMode::Fit;
    QColor m_tint = Qt::transparent; ///< If it is not transparent, every shape takes this colour.
    bool m_mirrored = false;
    double m_radius = 0; ///< Rounds the item's corners.
    QMetaObject::Connection m_beforeEachFrame;
    std::future<QImage> m_image; ///< Valid from the start of its drawing until it is shown.
    QSize m_drawnSize; ///< In device pixels; invalid when the picture must be drawn again.
};

} // namespace glassbox
