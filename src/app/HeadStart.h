#pragma once

#include <QList>
#include <QUrl>

#include <functional>

class QQmlEngine;

namespace glassbox {

/// Starts on two cores: QML's own thread loads the files' types while this one does the chores,
/// and then loads the usual fonts. The files may still be loading when it returns.
void loadQmlDuring(QQmlEngine &engine, const QList<QUrl> &files,
                   const QList<std::function<void()>> &chores);

} // namespace glassbox
