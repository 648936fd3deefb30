#include "PaperPage.h"

#include "Numbers.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace glassbox::paper {

namespace {

constexpr qreal pageMargin = (Page::size.width() - Page::textWidth) / 2;
constexpr qreal footTop = Page::size.height() - pageMargin - 14;
constexpr qreal betweenBlocks = 20;
constexpr qreal nameHeight = 34;

/// A label, and a line to write on that makes up the width.
Block blankFor(const QString &label, qreal width)
{
    Block blank = Block::ofText(label);
    blank.addRule({blank.width() + 8, 17}, {width, 17});
    return blank;
}

} // namespace

Page::Page(const QString &title, const QString &instruction)
    : m_nameTop(pageMargin + 6)
{
    constexpr qsizetype longestTitle = 110;
    const QString line = title.simplified();
    Block heading = Block::ofText(line.size() > longestTitle ? line.left(longestTitle) + "…" : line,
                                  Face::Title, textWidth);
    heading.addBelow(Block::ofText(instruction, Face::Body, textWidth), 2);
    m_heading.add(heading, {pageMargin, m_nameTop + nameHeight});
    m_room = {QPointF(pageMargin, m_heading.height() + 14),
              QPointF(pageMargin + textWidth, footTop - 10)};
}

QList<QPointF> Page::corners() const
{
    QList<qreal> lefts{m_room.left()};
    QList<qreal> tops{m_room.top()};
    for (const QRectF &taken : m_taken) {
        lefts += taken.right() + betweenBlocks;
        tops += taken.bottom() + betweenBlocks;
    }
    std::ranges::sort(lefts);
    std::ranges::sort(tops);
    const QRectF last = m_taken.value(m_taken.size() - 1);
    QList<QPointF> all;
    for (const qreal top : std::as_const(tops)) {
        for (const qreal left : std::as_const(lefts)) {
            if (top >= (left < last.left() ? last.bottom() : last.top())) {
                all += QPointF(left, top);
            }
        }
    }
    return all;
}

qreal Page::heightFreeAt(QPointF corner, qreal width) const
{
    constexpr qreal apart = betweenBlocks - 1;
    qreal bottom = corner.x() + width > m_room.right() ? 0 : m_room.bottom();
    for (const QRectF &taken : m_taken) {
        if (taken.left() - apart < corner.x() + width && corner.x() < taken.right() + apart
            && corner.y() < taken.bottom() + apart) {
            bottom = std::min(bottom, taken.top() - apart);
        }
    }
    return bottom - corner.y();
}

qreal Page::heightLeftFor(qreal width) const
{
    qreal height = 0;
    for (const QPointF corner : corners()) {
        height = std::max(height, heightFreeAt(corner, width));
    }
    return height;
}

bool Page::place(const Block &block)
{
    const QList<QPointF> all = corners();
    const auto free = std::ranges::find_if(
        all, [&](QPointF corner) { return heightFreeAt(corner, block.width()) >= block.height(); });
    if (free != all.end()) {
        m_questions.add(block, *free - m_room.topLeft());
        m_taken += QRectF(*free, block.size);
    }
    return free != all.end();
}

void Page::sign(Seed seed, int copy)
{
    //: At the foot of a worksheet. %2 is the number of this copy.
    const Block words = Block::ofText(
        tr("Seed %1 · Copy %2").arg(formatDigits(seed), formatDigits(copy)), Face::Small);
    m_foot = {};
    m_foot.add(Block::ofText("Glassbox", Face::Small), {pageMargin, footTop});
    m_foot.add(words, {pageMargin + textWidth - words.width(), footTop});
}

QString Page::wording(bool isKey) const
{
    QString all;
    for (const Block::Words &words : m_questions.words) {
        if (isKey || !words.isAnswer) {
            all += words.text + u'\n';
        }
    }
    return all;
}

void Page::paint(QPainter &painter, bool isKey) const
{
    constexpr qreal dateWidth = 210;
    Block top;
    if (isKey) {
        const Block label = Block::ofText(tr("Answer key"), Face::Bold);
        top.add(label, {pageMargin + 10, m_nameTop});
        top.frames.addRect(pageMargin, m_nameTop - 3, label.width() + 20, label.height() + 6);
    } else {
        top.add(blankFor(tr("Name:"), textWidth - dateWidth - betweenBlocks),
                {pageMargin, m_nameTop});
        top.add(blankFor(tr("Date:"), dateWidth), {pageMargin + textWidth - dateWidth, m_nameTop});
    }
    top.paint(painter, isKey);
    m_heading.paint(painter, isKey);

    constexpr qreal largestZoom = 1.4;
    const qreal zoom = std::min({largestZoom, m_room.width() / m_questions.width(),
                                 m_room.height() / m_questions.height()});
    painter.save();
    painter.translate(m_room.topLeft());
    painter.scale(zoom, zoom);
    m_questions.paint(painter, isKey);
    painter.restore();
    if (!isKey) {
        paintRoomForWorking(painter,
                            m_room.top() + m_questions.height() * zoom + 2 * betweenBlocks);
    }
    m_foot.paint(painter, isKey);
}

void Page::paintRoomForWorking(QPainter &painter, qreal top) const
{
    constexpr qreal spacing = 32;
    if (top + 4 * spacing > m_room.bottom()) {
        return;
    }
    Block label;
    //: Over the lines on which a pupil works things out.
    label.add(Block::ofText(tr("Your working"), Face::Small), {pageMargin, top});
    label.paint(painter, false);
    QPen dotted(Qt::black, 0.7);
    dotted.setDashPattern({1, 5});
    painter.setPen(dotted);
    for (int line = 1; top + 14 + line * spacing < m_room.bottom(); ++line) {
        const qreal y = top + 14 + line * spacing;
        painter.drawLine(QPointF(m_room.left(), y), QPointF(m_room.right(), y));
    }
}

QByteArray pdfOf(const QList<Page> &pages, const QString &title, bool isKey)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setCreator("Glassbox");
    pdf.setTitle(title);
    pdf.setResolution(Page::pixelsPerInch);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    for (const Page &page : pages) {
        if (&page != &pages.first()) {
            pdf.newPage();
        }
        page.paint(painter, isKey);
    }
    painter.end();
    return file.data();
}

} // namespace glassbox::paper
