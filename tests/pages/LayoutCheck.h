#pragma once

#include <QStringList>

class QQuickItem;

QList<QQuickItem *> visibleItems(QQuickItem *root);

/// Text that is cut short, broken inside a word, outside its box or on other text; controls that
/// are out of reach or on one another; and controls with no accessible name or role.
QStringList faultsIn(QQuickItem *root);
