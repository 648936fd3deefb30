#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace glassbox {

void useWidgetStyle();

/// Gives menus and dialogs the colours and the text size of the pages.
void applyWidgetLook(const QColor &page, const QColor &surface, const QColor &text,
                     const QColor &accent, int fontSize);

/// Only to save time later: Qt keeps each font that it has loaded.
void loadFont(int pixelSize, QFont::Weight weight);

QIcon applicationIcon();

} // namespace glassbox
