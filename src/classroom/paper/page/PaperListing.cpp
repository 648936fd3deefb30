#include "PaperListing.h"

#include "Numbers.h"

#include <cmath>

namespace glassbox::paper {

namespace {

Block framedListing(const QStringList &lines, Face face, int columns, qreal widest,
                    bool hasLocalDigits)
{
    constexpr qreal padding = 8;
    constexpr qreal gutter = 26;
    const qsizetype perColumn = (lines.size() + columns - 1) / columns;
    Block listing;
    for (qsizetype first = 0; first < lines.size(); first += perColumn) {
        const qreal left = listing.width() + padding;
        qreal top = padding;
        for (qsizetype at = first; at < std::min(first + perColumn, lines.size()); ++at) {
            const Block code =
                codeLineOf(lines[at], face, (widest - padding) / columns - padding - gutter);
            Block number = Block::ofText(
                hasLocalDigits ? formatDigits(at + 1) : QString::number(at + 1), Face::SmallCode);
            if (!code.words.isEmpty()) {
                number.words.first().baseline.setY(code.words.first().baseline.y());
            }
            listing.add(number, {left + gutter - 10 - number.width(), top});
            listing.add(code, {left + gutter, top});
            top += std::max(code.height(), number.height());
        }
    }
    listing.size += QSizeF(padding, padding);
    listing.rules.addRoundedRect({{0, 0}, listing.size}, 6, 6);
    return listing;
}

} // namespace

Block codeLineOf(const QString &line, Face face, qreal widest)
{
    const qreal space = face == Face::Code ? 7.8 : 5;
    const QString code = line.trimmed();
    const qreal indent = std::min(space * qreal(line.indexOf(code)), widest / 2);
    Block text = Block::ofText(code, face, widest - indent);
    if (text.words.size() > 1) {
        constexpr qreal hanging = 14;
        text = Block::ofText(code, face, widest - indent - hanging);
        for (qsizetype at = 1; at < text.words.size(); ++at) {
            text.words[at].baseline.rx() += hanging;
        }
        text.size.rwidth() += hanging;
    }
    Block indented;
    indented.add(text, {indent, 0});
    return indented;
}

Block listingOf(const QString &text, QSizeF room, bool hasLocalDigits)
{
    const QStringList lines = text.split(u'\n');
    for (const Face face : {Face::Code, Face::SmallCode}) {
        Block listing = framedListing(lines, face, 1, room.width(), hasLocalDigits);
        const bool standsAside =
            listing.width() <= 0.42 * room.width() && listing.height() <= room.height();
        if (standsAside || listing.height() <= room.height() / 2) {
            return listing;
        }
    }
    return framedListing(lines, Face::SmallCode, 2, room.width(), hasLocalDigits);
}

} // namespace glassbox::paper
