#pragma once

#include "KeyPress.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace glassbox {

/// What the window knows of a running game or tool. A model is made when it is first opened, and
/// is destroyed with the window, while its SaveFolder can still save.
class PageModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each Activity makes its own.")
    Q_PROPERTY(bool showing READ isShowing NOTIFY showingChanged)

public:
    using QObject::QObject;

    /// The name of the QML file that shows it now. Emit `pageChanged` when that changes.
    [[nodiscard]] virtual QString pageName() = 0;

    /// False while it is not the open one, while the window is minimized, and under help,
    /// settings, a menu or a dialog.
    [[nodiscard]] bool isShowing() const { return m_showing; }
    void setShowing(bool showing);

    /// Gets the keys that no text field or control took. Returns whether it used this one.
    virtual bool handleKey(const KeyPress &press) = 0;

    /// Gets a file that the window was given, if its Activity `opensFile`.
    virtual void openFile(const QString & /*path*/) {}

Q_SIGNALS:
    void pageChanged();
    void showingChanged();

    /// The window emits this once `tr()` and `QLocale()` speak the new language.
    void languageChanged();

    /// Emit this for an answer or a refusal that a screen reader should say; never for an update.
    void announced(const QString &sentence);

private:
    bool m_showing = false;
};

/// The file `name`.qml of the module with that URI; empty if it has none.
QUrl qmlFileOf(QString module, const QString &name);

} // namespace glassbox
