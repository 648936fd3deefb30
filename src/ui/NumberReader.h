#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace glassbox {

/// parseWholeNumber for QML. Pages use it through NumberField.
class NumberReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(double largestSeed READ seedLimit CONSTANT)

public:
    using QObject::QObject;

    /// Why the text is not a whole number in range; empty if it is one.
    Q_INVOKABLE QString problemWith(const QString &text, double low, double high) const;

    /// NaN if there is a problem with the text.
    Q_INVOKABLE double read(const QString &text, double low, double high) const;

    [[nodiscard]] static double seedLimit();
};

} // namespace glassbox
