#include "PaperTable.h"

#include "PaperPage.h"

#include <cmath>
#include <numeric>

namespace glassbox::paper {

namespace {

constexpr qreal cellPadding = 6;

struct SetColumn {
    Block heading;
    QList<Block> cells = {};
    qreal left = 0;
    qreal width = 0;
};

struct Spacing {
    Face ofNames;
    qreal widestHeading;
    qreal widestCell;
    qreal handToType; ///< How much wider handwriting is.
    qreal step;       ///< Widths are coarse, so that they do not tell "true" from "false".
};

SetColumn setColumn(const Column &column, qsizetype shownRows, const Spacing &spacing)
{
    const qreal widestCell = spacing.widestCell;
    SetColumn set{Block::ofText(column.heading, column.isCode ? spacing.ofNames : Face::Small,
                                spacing.widestHeading)};
    qreal widest = Block::ofAnswer(column.sample, widestCell).width();
    for (const QString &cell : column.cells) {
        set.cells += column.isAnswer && set.cells.size() >= shownRows
                         ? Block::ofAnswer(cell, widestCell)
                         : Block::ofText(cell, Face::Code, widestCell);
        widest = std::max(widest, set.cells.last().width());
    }
    if (column.isAnswer) {
        widest = std::clamp(std::ceil(widest * spacing.handToType / spacing.step) * spacing.step,
                            column.isWide ? 96.0 : 32.0, widestCell);
    }
    set.width = std::max(set.heading.width(), widest) + 2 * cellPadding;
    return set;
}

/// Calls `visit` with each run of columns under one heading, and with the heading.
template <class Visit>
void forEachGroup(const QList<Column> &columns, const Visit &visit)
{
    for (qsizetype first = 0, last = 0; first < columns.size(); first = ++last) {
        while (last + 1 < columns.size() && !columns[first].group.isEmpty()
               && columns[last + 1].group == columns[first].group) {
            ++last;
        }
        visit(first, last, Block::ofText(columns[first].group, Face::Small));
    }
}

void addInCell(Block &table, const Block &content, const QRectF &cell, bool isCentred = true)
{
    table.add(content,
              {isCentred ? cell.center().x() - content.width() / 2 : cell.left() + cellPadding,
               cell.center().y() - content.height() / 2});
}

QList<qreal> rowHeightsOf(const QList<SetColumn> &columns, bool hasAnswers)
{
    QList<qreal> heights;
    for (const SetColumn &column : columns) {
        heights.resize(std::max(heights.size(), column.cells.size()), 0);
        for (qsizetype row = 0; row < column.cells.size(); ++row) {
            const Block &cell = column.cells[row];
            const bool isWritten = !cell.words.isEmpty() && cell.words.first().isAnswer;
            // Room for several lines comes in threes, so that it does not count them.
            const qsizetype lines = cell.words.size() < 2 ? 1 : (cell.words.size() + 2) / 3 * 3;
            heights[row] = std::max({heights[row], hasAnswers ? handwritingHeight : 0,
                                     cell.height() + cellPadding,
                                     isWritten ? (handwritingHeight - 6) * qreal(lines) : 0});
        }
    }
    return hasAnswers && !heights.isEmpty() ? heights.fill(std::ranges::max(heights)) : heights;
}

Block spacedTableOf(const QList<Column> &columns, qsizetype shownRows, const Spacing &spacing)
{
    QList<SetColumn> set;
    qreal headingHeight = 0;
    for (const Column &column : columns) {
        set += setColumn(column, shownRows, spacing);
        headingHeight = std::max(headingHeight, set.last().heading.height() + cellPadding);
    }
    qreal groupHeight = 0;
    qreal width = 0;
    forEachGroup(columns, [&](qsizetype first, qsizetype last, const Block &group) {
        qreal lacking = group.width() + 2 * cellPadding;
        for (qsizetype at = first; at <= last; ++at) {
            lacking -= set[at].width;
        }
        for (qsizetype at = first; at <= last; ++at) {
            set[at].width += std::max(0.0, lacking) / qreal(last - first + 1);
            set[at].left = std::exchange(width, width + set[at].width);
        }
        groupHeight = std::max(groupHeight, group.height() > 0 ? group.height() + 4 : 0);
    });

    Block table;
    const qreal head = groupHeight + headingHeight;
    const QList<qreal> heights = rowHeightsOf(set, std::ranges::any_of(columns, &Column::isAnswer));
    const qreal bottom = std::accumulate(heights.begin(), heights.end(), head);
    forEachGroup(columns, [&](qsizetype first, qsizetype last, const Block &group) {
        const QRectF over(QPointF(set[first].left, 0),
                          QPointF(set[last].left + set[last].width, groupHeight));
        const qreal top = group.height() > 0 ? groupHeight : 0;
        addInCell(table, group, over);
        table.addRule({over.left(), top}, {over.right(), top});
        for (qsizetype at = first; at <= last; ++at) {
            addInCell(table, set[at].heading, {set[at].left, top, set[at].width, head - top});
            table.addRule({set[at].left, at == first ? 0 : top}, {set[at].left, bottom});
        }
    });
    qreal top = head;
    for (qsizetype row = 0; row < heights.size(); ++row) {
        for (qsizetype at = 0; at < set.size(); ++at) {
            addInCell(table, set[at].cells.value(row),
                      {set[at].left, top, set[at].width, heights[row]}, !columns[at].isWide);
        }
        top += heights[row];
        table.addRule({0, top}, {width, top});
    }
    table.frames.addRect(0, 0, width, head);
    table.frames.addRect(0, 0, width, bottom);
    table.size = {width, bottom};
    return table;
}

} // namespace

Block tableOf(const QList<Column> &columns, qsizetype shownRows)
{
    constexpr Spacing roomy{Face::Code, 150, 280, 1.5, 32};
    constexpr Spacing tight{Face::SmallCode, 96, 170, 1.1, 16};
    const Block table = spacedTableOf(columns, shownRows, roomy);
    return table.width() <= Page::textWidth ? table : spacedTableOf(columns, shownRows, tight);
}

} // namespace glassbox::paper
