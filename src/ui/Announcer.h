#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace glassbox {

/// Carries sentences for a screen reader to the window's one status item.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE void say(const QString &sentence) { Q_EMIT said(sentence); }

Q_SIGNALS:
    void said(const QString &sentence);
};

} // namespace glassbox
