#pragma once

#include <QImage>
#include <QQuickItem>

#include <functional>
#include <future>

namespace glassbox {

/// An item whose pixels are drawn in the thread pool, so that those of a new page share the cores.
/// It is drawn as it is made and when the layout has settled, and not at every size on the way; and
/// it holds no pixels while it is hidden. Animate its position, rotation, scale or opacity: a new
/// size draws it again.
class Painting : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    /// It runs on another thread, so it holds copies of all that it needs.
    using Job = std::function<QImage()>;

    explicit Painting(QQuickItem *parent);

    [[nodiscard]] virtual Job jobFor(QSize pixels) const = 0;
    [[nodiscard]] virtual bool isBlank() const = 0;
    void redraw();

    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void startDrawing();
    [[nodiscard]] QSize pixelsToShow() const;

    QMetaObject::Connection m_beforeEachFrame;
    std::future<QImage> m_image; ///< Valid from the start of its drawing until it is shown.
    QSize m_drawnSize;           ///< In device pixels; invalid when it must be drawn again.
};

} // namespace glassbox
