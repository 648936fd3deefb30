#include "PaperBlock.h"

#include "ChartPainter.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <array>
#include <cmath>

namespace glassbox::paper {

namespace {

QFont fontOf(Face face, bool isAnswer)
{
    constexpr std::array sizes{14, 12, 14, 21, 13, 11};
    QFont font = program::chart::Lettering::font(program::chart::Lettering::Body);
    if (face >= Face::Code) {
        font.setFamilies(QStringList("Noto Sans Mono") + font.families());
        font.setStyleHint(QFont::Monospace);
    }
    // No ligatures, which a search would not find. Bengali is shaped all the same.
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPixelSize(sizes.at(std::size_t(face)));
    font.setBold(isAnswer || face == Face::Bold || face == Face::Title);
    return font;
}

/// Without what would break or reorder a line.
QString fitToPrint(QString line)
{
    static const QRegularExpression steering(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return line.replace(u'\t', QString("    "))
        .replace(steering, QChar(QChar::ReplacementCharacter));
}

bool hasBengali(const QString &text)
{
    return std::ranges::any_of(
        text, [](QChar letter) { return letter.script() == QChar::Script_Bengali; });
}

Block setText(const QString &text, Face face, qreal widest, bool isAnswer)
{
    const QFont font = fontOf(face, isAnswer);
    const qreal lineHeight = std::round(font.pixelSize() * (hasBengali(text) ? 1.55 : 1.4));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTextDirection(Qt::LeftToRight);

    Block block;
    for (const QString &paragraph : text.isEmpty() ? QStringList() : text.split(u'\n')) {
        QTextLayout layout(fitToPrint(paragraph), font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(widest);
            block.words.append({{0, block.height() + lineHeight / 2 + 0.36 * font.pixelSize()},
                                layout.text().mid(line.textStart(), line.textLength()),
                                face,
                                isAnswer});
            block.size = {std::max(block.width(), std::ceil(line.naturalTextWidth())),
                          block.height() + lineHeight};
        }
        layout.endLayout();
    }
    return block;
}

/// The arrow of the font for code would pass for a minus on a photocopy, so a longer one is set in
/// its place.
void paintWords(QPainter &painter, const Block::Words &words)
{
    const QFont font = fontOf(words.face, words.isAnswer);
    const qsizetype at = words.text.indexOf(u" ← ") + 1;
    painter.setFont(font);
    if (words.face < Face::Code || at == 0 || hasBengali(words.text)) {
        painter.drawText(words.baseline, words.text);
        return;
    }
    QFont plain = fontOf(Face::Body, words.isAnswer);
    plain.setPixelSize(font.pixelSize());
    const QString arrow = words.text.at(at);
    const qreal left = QFontMetricsF(font).horizontalAdvance(words.text.first(at));
    const qreal cell = QFontMetricsF(font).horizontalAdvance(arrow);
    const qreal spare = cell - QFontMetricsF(plain).horizontalAdvance(arrow);
    painter.drawText(words.baseline, words.text.first(at));
    painter.setFont(plain);
    painter.drawText(words.baseline + QPointF(left + spare / 2, 0), arrow);
    painter.setFont(font);
    painter.drawText(words.baseline + QPointF(left + cell, 0), words.text.sliced(at + 1));
}

} // namespace

Block Block::ofText(const QString &text, Face face, qreal widest)
{
    return setText(text, face, widest, false);
}

Block Block::ofAnswer(const QString &text, qreal widest)
{
    return setText(text, Face::Code, widest, true);
}

void Block::add(const Block &other, QPointF at)
{
    for (Words each : other.words) {
        each.baseline += at;
        words += each;
    }
    for (Figure figure : other.figures) {
        figure.at += at;
        figures += figure;
    }
    rules.addPath(other.rules.translated(at));
    frames.addPath(other.frames.translated(at));
    size = size.expandedTo(other.size + QSizeF(at.x(), at.y()));
}

void Block::addBelow(const Block &other, qreal gap)
{
    if (other.height() > 0) {
        add(other, {0, height() > 0 ? height() + gap : 0});
    }
}

void Block::addRule(QPointF from, QPointF to)
{
    rules.moveTo(from);
    rules.lineTo(to);
}

void Block::paint(QPainter &painter, bool isKey) const
{
    const program::chart::Colours plain{Qt::black, Qt::black, Qt::white, Qt::white,
                                        Qt::white, Qt::white, Qt::white};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const Figure &figure : figures) {
        painter.save();
        painter.translate(figure.at);
        painter.scale(figure.scale, figure.scale);
        paintChart(painter, figure.chart, {{0, 0}, figure.chart.size}, plain);
        painter.restore();
    }
    painter.strokePath(rules, QPen(Qt::black, 0.7));
    painter.strokePath(frames, QPen(Qt::black, 1.6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setPen(Qt::black);
    for (const Words &each : words) {
        if (isKey || !each.isAnswer) {
            paintWords(painter, each);
        }
    }
}

} // namespace glassbox::paper
