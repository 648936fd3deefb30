#pragma once

#include <QQmlEngine>

namespace glassbox {

// These two let C++ make and own an object that QML sees as a singleton, with no global variable.

template <class T>
void provideSingleton(QQmlEngine &engine, T &object)
{
    QQmlEngine::setObjectOwnership(&object, QQmlEngine::CppOwnership);
    engine.setProperty(T::staticMetaObject.className(), QVariant::fromValue(&object));
}

/// For the singleton's `create`.
template <class T>
T *providedSingleton(const QQmlEngine &engine)
{
    return engine.property(T::staticMetaObject.className()).template value<T *>();
}

} // namespace glassbox
