#include "LayoutCheck.h"

#include <QAccessible>
#include <QFontMetricsF>
#include <QQuickItem>
#include <QRegularExpression>

namespace {

constexpr double slack = 1.5; // Rounding, in pixels.

bool isText(const QQuickItem *item)
{
    return item->inherits("QQuickText") && !item->property("text").toString().trimmed().isEmpty();
}

bool isControl(const QQuickItem *item)
{
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider")
           || item->inherits("QQuickTextInput") || item->activeFocusOnTab();
}

QString describe(const QQuickItem *item)
{
    return QString("%1 %2 “%3”")
        .arg(QString(item->metaObject()->className()).section("_QML", 0, 0), item->objectName(),
             item->property("text").toString().left(40));
}

double numberIn(const QQuickItem *item, const char *property)
{
    return item->property(property).toDouble();
}

/// Where a text's letters are, or the whole of any other item, in the window's coordinates.
QRectF inkOf(const QQuickItem *item)
{
    QRectF ink = item->boundingRect();
    if (!isText(item)) {
        ink = QRectF(0, 0, item->width(), item->height());
    } else {
        // A line's box has empty room above and below its letters.
        const double leading = item->property("font").value<QFont>().pixelSize() * 0.2;
        ink.adjust(0, leading, 0, -leading);
    }
    return item->mapRectToScene(ink);
}

QRectF boxOf(const QQuickItem *item)
{
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

QString faultInText(const QQuickItem *text)
{
    if (text->property("truncated").toBool()) {
        return "is truncated";
    }
    const double room =
        text->width() - numberIn(text, "leftPadding") - numberIn(text, "rightPadding");
    if (numberIn(text, "contentWidth") > room + slack) {
        return "is wider than its item";
    }
    const QFont font = text->property("font").value<QFont>();
    if (!font.family().startsWith("Noto Sans")) {
        return "has the desktop's font, " + font.family();
    }
    if (numberIn(text, "contentHeight") > text->height() + slack + font.pixelSize() * 0.4) {
        return "is taller than its item";
    }

    // Text.Wrap breaks a word that does not fit. That is meant for paths and users' long words.
    constexpr int wrapWordsFirst = 4;
    constexpr int longestRealWord = 24;
    if (text->property("wrapMode").toInt() == wrapWordsFirst && numberIn(text, "lineCount") > 1
        && text->property("textFormat").toInt() == Qt::PlainText) {
        static const QRegularExpression breaks("[\\s/\\-–]");
        for (const QString &word : text->property("text").toString().split(breaks)) {
            if (word.size() <= longestRealWord
                && QFontMetricsF(font).horizontalAdvance(word) > room + slack) {
                return "breaks inside the word " + word;
            }
        }
    }
    return {};
}

/// Whatever holds the item must hold all of it, except in a direction in which it scrolls.
QString faultInPlace(const QQuickItem *item)
{
    const QRectF ink = inkOf(item);
    bool across = true;
    bool down = true;
    for (const QQuickItem *holder = item->parentItem(); holder; holder = holder->parentItem()) {
        const bool scrolls = holder->inherits("QQuickFlickable");
        if (scrolls) {
            across = across && numberIn(holder, "contentWidth") <= holder->width() + slack;
            down = down && numberIn(holder, "contentHeight") <= holder->height() + slack;
        }
        const bool isBox = holder->inherits("QQuickRectangle")
                           && holder->property("color").value<QColor>().alpha() > 0;
        const bool isNear =
            isBox && boxOf(holder).intersects(ink); // A caption may stand beside its marker.
        if (!scrolls && !holder->clip() && !isNear && !holder->inherits("QQuickAbstractButton")
            && holder->parentItem()) {
            continue;
        }
        const QRectF box = boxOf(holder).adjusted(-slack, -slack, slack, slack);
        if ((across && (ink.left() < box.left() || ink.right() > box.right()))
            || (down && (ink.top() < box.top() || ink.bottom() > box.bottom()))) {
            return "sticks out of " + describe(holder);
        }
    }
    return {};
}

QString faultInAccess(QQuickItem *control)
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(control);
    if (!accessible || accessible->text(QAccessible::Name).isEmpty()) {
        return "has no accessible name";
    }
    const bool hasRole =
        accessible->role() != QAccessible::NoRole && accessible->role() != QAccessible::Client;
    return hasRole ? QString() : "has no accessible role";
}

QRectF seenPartOf(const QQuickItem *item)
{
    QRectF seen = inkOf(item).adjusted(slack, slack, -slack, -slack);
    for (const QQuickItem *holder = item->parentItem(); holder; holder = holder->parentItem()) {
        if (holder->clip()) {
            seen &= boxOf(holder);
        }
    }
    return seen;
}

QStringList overlapsAmong(const QList<QQuickItem *> &items)
{
    QList<QRectF> seen;
    for (const QQuickItem *item : items) {
        seen << seenPartOf(item);
    }
    QStringList faults;
    for (qsizetype a = 0; a < items.size(); ++a) {
        for (qsizetype b = a + 1; b < items.size(); ++b) {
            if (seen[a].intersects(seen[b]) && !items[a]->isAncestorOf(items[b])) {
                faults << describe(items[a]) + " overlaps " + describe(items[b]);
            }
        }
    }
    return faults;
}

} // namespace

QList<QQuickItem *> visibleItems(QQuickItem *root)
{
    if (!root || !root->isVisible() || root->opacity() == 0) {
        return {};
    }
    QList<QQuickItem *> items = {root};
    for (QQuickItem *child : root->childItems()) {
        items << visibleItems(child);
    }
    return items;
}

QStringList faultsIn(QQuickItem *root)
{
    QStringList faults;
    QList<QQuickItem *> texts;
    QList<QQuickItem *> controls;
    for (QQuickItem *item : visibleItems(root)) {
        if (!isText(item) && !isControl(item)) {
            continue;
        }
        (isText(item) ? texts : controls) << item;
        for (const QString &fault :
             {isText(item) ? faultInText(item) : faultInAccess(item), faultInPlace(item)}) {
            if (!fault.isEmpty()) {
                faults << describe(item) + u' ' + fault;
            }
        }
    }
    return faults + overlapsAmong(texts) + overlapsAmong(controls);
}
