#pragma once

#include "PaperBlock.h"
#include "Random.h"

#include <QCoreApplication>

namespace glassbox::paper {

/// One A4 page: a heading, the lines for a name and a date, and what has been placed below them.
class Page {
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    static constexpr QSizeF size{793, 1122};
    static constexpr qreal textWidth = 701;
    static constexpr int pixelsPerInch = 96;

    Page(const QString &title, const QString &instruction);

    /// Of the whole space for questions.
    QSizeF room() const { return m_room.size(); }

    /// The height of the tallest block of this width that can still be placed.
    qreal heightLeftFor(qreal width) const;

    /// As high as it fits, in the order of reading. Gives false, and changes
    /// nothing, if it does not.
    bool place(const Block &block);

    void sign(Seed seed, int copy);

    /// All the words below the heading. Two copies that have the same are the same.
    QString wording(bool isKey = true) const;

    /// Questions that leave room are enlarged, and what is then left is ruled for working.
    void paint(QPainter &painter, bool isKey) const;

private:
    void paintRoomForWorking(QPainter &painter, qreal top) const;
    QList<QPointF> corners() const;
    qreal heightFreeAt(QPointF corner, qreal width) const;

    Block m_heading;
    Block m_questions;
    Block m_foot;
    qreal m_nameTop = 0;
    QRectF m_room;
    QList<QRectF> m_taken;
};

/// A PDF file, with a page for each.
QByteArray pdfOf(const QList<Page> &pages, const QString &title, bool isKey);

} // namespace glassbox::paper
