#pragma once

#include "Chart.h"

class QPainter;

namespace glassbox::paper {

enum class Face { Body, Small, Bold, Title, Code, SmallCode };

/// A part of a page, in pixels at 96 to the inch. A sheet and its key are the same blocks, but only
/// the key paints their answers.
struct Block {
    struct Words {
        QPointF baseline;
        QString text;
        Face face = Face::Body;
        bool isAnswer = false;
    };

    struct Figure {
        program::chart::Chart chart;
        qreal scale = 1;
        QPointF at = {};
    };

    static constexpr qreal anyWidth = 10'000;

    /// Broken at its line breaks, and wherever it is wider than `widest`.
    static Block ofText(const QString &text, Face face = Face::Body, qreal widest = anyWidth);
    static Block ofAnswer(const QString &text, qreal widest = anyWidth);

    qreal width() const { return size.width(); }
    qreal height() const { return size.height(); }

    /// It grows to hold the other.
    void add(const Block &other, QPointF at);
    void addBelow(const Block &other, qreal gap = 0);
    void addRule(QPointF from, QPointF to);

    void paint(QPainter &painter, bool isKey) const;

    QSizeF size = {0, 0};
    QList<Words> words = {};
    QPainterPath rules = {};
    QPainterPath frames = {}; ///< Heavier than the rules.
    QList<Figure> figures = {};
};

} // namespace glassbox::paper
