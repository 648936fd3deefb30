#pragma once

#include "Painting.h"

#include <QColor>
#include <QUrl>

namespace glassbox::path {

/// The map's lands, and the trail that winds through them. They are one opaque image, which takes a
/// third of the memory that one for each would.
class Landscape : public glassbox::Painting {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList lands MEMBER m_lands NOTIFY changed)
    Q_PROPERTY(QList<double> borders MEMBER m_borders NOTIFY changed)
    Q_PROPERTY(QColor sky MEMBER m_sky NOTIFY changed)
    Q_PROPERTY(QList<QPointF> stops MEMBER m_stops NOTIFY changed)
    Q_PROPERTY(double rowHeight MEMBER m_rowHeight NOTIFY changed)
    Q_PROPERTY(double leftTurn MEMBER m_leftTurn NOTIFY changed)
    Q_PROPERTY(double rightTurn MEMBER m_rightTurn NOTIFY changed)
    Q_PROPERTY(double thickness MEMBER m_thickness NOTIFY changed)
    Q_PROPERTY(QColor paper MEMBER m_paper NOTIFY changed)
    Q_PROPERTY(QColor stitches MEMBER m_stitches NOTIFY changed)

public:
    explicit Landscape(QQuickItem *parent = nullptr);

Q_SIGNALS:
    void changed();

protected:
    [[nodiscard]] Job jobFor(QSize pixels) const override;
    [[nodiscard]] bool isBlank() const override { return m_borders.size() <= m_lands.size(); }

private:
    [[nodiscard]] QRectF placeOf(qsizetype land) const;

    /// The trail sets out to the right, and turns back wherever a row ends.
    [[nodiscard]] QPainterPath course() const;

    QStringList m_lands;     ///< The URL of each one's picture, from the top.
    QList<double> m_borders; ///< The top of each land, and then the bottom of the last.
    QColor m_sky;
    QList<QPointF> m_stops;
    double m_rowHeight = 0;
    double m_leftTurn = 0; ///< The x that a turn reaches.
    double m_rightTurn = 0;
    double m_thickness = 0;
    QColor m_paper;
    QColor m_stitches;
};

} // namespace glassbox::path
